import { serve } from './service.ts';

serve(self as unknown as Worker);
