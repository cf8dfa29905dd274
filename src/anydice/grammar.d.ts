// The build turns the grammar into a parser.
declare module '*.grammar' {
  export const parser: import('@lezer/lr').LRParser;
}
