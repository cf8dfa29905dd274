import type { Plugin } from 'vite';

const FROM_D3 = /import \{([^}]*)\} from ['"]d3['"];/;
const UNUSED = /^(?:geo(?!Transform)|scheme|interpolate(?!Number|Round|Rgb|Hsl|Hcl|Lab))[A-Z]/;

/**
 * Leaves out Plot's map projections and named colour schemes, which no chart here has and no bundler can shake off.
 * Plot calls on them only when one is asked for.
 */
export const leanPlot: Plugin = {
  name: 'lean-plot',
  transform(code, id) {
    if (!id.endsWith('@observablehq/plot/dist/plot.js')) return null;
    return code.replace(FROM_D3, (_, list: string) => {
      const names = list.split(',').map((name) => name.trim());
      const unused = names.filter((name) => UNUSED.test(name)).map((name) => name.split(' ').at(-1));
      return `import { ${names.filter((name) => !UNUSED.test(name)).join()} } from 'd3'; let ${unused.join()};`;
    });
  },
};
