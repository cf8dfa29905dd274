// A document as its author writes it: Markdown, with front matter and commands.
import Slugger from 'github-slugger';
import type { Definition, FootnoteDefinition, Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFootnoteFromMarkdown } from 'mdast-util-gfm-footnote';
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { toString } from 'mdast-util-to-string';
import { gfmFootnote } from 'micromark-extension-gfm-footnote';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import { InputError } from '../dice/index.ts';
import { grouped } from '../report/numbers.ts';
import { DOCUMENT_LIMITS, TOO_LONG } from './limits.ts';

/** Where something stands in the text. */
export interface Place {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export interface Command extends Place {
  /** A block becomes a table or a figure, and a span a number. */
  readonly isBlock: boolean;
  /** What follows `oddsmith`. */
  readonly text: string;
}

export interface Source {
  /** The whole text. Its front matter is blanked, so that every line keeps its number. */
  readonly text: string;
  readonly frontMatter: string;
  /** With each link and image given in full, where it was a reference. */
  readonly tree: Root;
  readonly commands: readonly Command[];
  readonly images: readonly (Place & { readonly url: string; readonly alt: string })[];
  /** By where each heading starts: what a link calls it, after its #. */
  readonly anchors: ReadonlyMap<number, string>;
  readonly footnotes: readonly FootnoteDefinition[];
}

export const startOf = ({ position }: Nodes): number => position!.start.offset!;

const placeOf = (node: Nodes): Place => ({
  line: node.position!.start.line,
  start: startOf(node),
  end: node.position!.end.offset!,
});

function nodesOf(node: Nodes, depth = 0, found: Nodes[] = []): Nodes[] {
  if (depth > DOCUMENT_LIMITS.depth)
    throw new InputError(`Line ${node.position!.start.line}: this is nested too deeply.`);
  found.push(node);
  if ('children' in node) for (const child of node.children) nodesOf(child, depth + 1, found);
  return found;
}

function commandIn(node: Nodes): Command[] {
  const isBlock = node.type === 'code' && node.lang?.toLowerCase() === 'oddsmith';
  if (isBlock)
    return [
      {
        ...placeOf(node),
        isBlock,
        text: `${node.meta ?? ''} ${node.value}`.replace(/^\s*oddsmith\s/, '').trim(),
      },
    ];
  const [, text] = (node.type === 'inlineCode' && /^oddsmith\s+(\S.*)$/s.exec(node.value)) || [];
  return text === undefined ? [] : [{ ...placeOf(node), isBlock, text }];
}

export function readSource(typed: string): Source {
  if (typed.length > DOCUMENT_LIMITS.characters) throw new InputError(TOO_LONG);
  // XML has no place for control characters.
  const plain = typed
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, ' ');
  const [head = '', frontMatter = ''] =
    /^\s*?---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?=\n|$)/.exec(plain) ?? [];
  const text = head.replace(/[^\n]/g, '') + plain.slice(head.length);
  const tree = fromMarkdown(text, {
    extensions: [gfmTable(), gfmFootnote(), gfmStrikethrough({ singleTilde: false })],
    mdastExtensions: [gfmTableFromMarkdown(), gfmFootnoteFromMarkdown(), gfmStrikethroughFromMarkdown()],
  });
  const nodes = nodesOf(tree);
  const definitions = new Map(
    nodes
      .filter((node): node is Definition => node.type === 'definition')
      .reverse()
      .map((one) => [one.identifier, one.url]),
  );
  for (const node of nodes)
    if (node.type === 'linkReference' || node.type === 'imageReference')
      Object.assign(node, {
        type: node.type.replace('Reference', ''),
        url: definitions.get(node.identifier),
      });
  const commands = nodes.flatMap(commandIn);
  if (commands.length > DOCUMENT_LIMITS.commands)
    throw new InputError(`A document can have at most ${grouped(DOCUMENT_LIMITS.commands)} commands.`);
  const slugger = new Slugger();
  return {
    text,
    frontMatter: head.slice(0, head.indexOf('---')) + (head && `\n${frontMatter}`),
    tree,
    commands,
    images: nodes.flatMap((node) =>
      node.type === 'image' ? [{ ...placeOf(node), url: node.url, alt: node.alt ?? '' }] : [],
    ),
    anchors: new Map(
      nodes.flatMap((node) =>
        node.type === 'heading' ? [[startOf(node), slugger.slug(toString(node))]] : [],
      ),
    ),
    footnotes: nodes.filter((node) => node.type === 'footnoteDefinition'),
  };
}
