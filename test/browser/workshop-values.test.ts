import { expect, test } from 'vitest';
import {
  boxText,
  card,
  choose,
  chosen,
  describeInBrowser,
  goTo,
  headline,
  press,
  startGame,
  startNew,
  textOf,
  type,
} from '../support/browser.ts';
import { workshopWith } from '../support/places.ts';

describeInBrowser('changing a game’s values and outcomes', (open) => {
  test('each side of a new contest has its own values, which follow a new name', async () => {
    const page = await open({ view: 'odds' });
    await startGame(page);
    await press(page, 'Add a value');
    await type(page, 'Line dice', 'd6 + value1');
    await press(page, 'Add a contest');
    await choose(page, 'Method', 'Opposed roll');
    await type(page, 'Opponent’s value1', '3');
    await headline(page).toBe('8.3%');
    await type(page, 'Name of value 3', 'edge');
    await boxText(page, 'Opponent’s edge').toBe('3');
    await card(page, 'Contest').getByRole('checkbox', { name: 'edge' }).uncheck();
    await headline(page).toBe('41.7%');
  });

  test('a choice that is renamed stays chosen, and a step keeps its values when the game drops another', async () => {
    const study = workshopWith();
    const [game] = study.games;
    const params = { task: 'hard', helped: true };
    const steps = [{ name: 'Try', skill: 'Lore', params }];
    const page = await open({
      ...study,
      game: game.id,
      workshop: { method: game.id, params },
      parties: [{ id: 'us', name: 'Us', game: game.id, characters: [{ name: 'Ash', skills: { Lore: 2 } }] }],
      scenes: [{ id: 'night', name: 'Night', game: game.id, partyId: 'us', steps }],
      scene: { id: 'night' },
    });
    await headline(page).toBe('41.7%');
    const box = page.getByRole('textbox', { name: 'Choices of task' });
    await box.fill((await box.inputValue()).replace('hard', 'grim'));
    await chosen(page, 'Task').toBe('Grim');
    await type(page, 'Line total', 'dice + skill');
    await goTo(page, 'Scenes');
    await page.reload();
    await page.getByRole('button', { name: /Try.*task grim/ }).click();
    await page.getByText('This roll does not take “helped true”.').waitFor();
    await press(page, 'Leave that out');
    await headline(page).toBe('27.8%');
  });

  test('an outcome is added last where none takes the rest, and a value that starts afresh says so', async () => {
    const page = await open({ view: 'odds' });
    await startGame(page);
    await type(page, 'When Failure', 'dice > 2');
    await press(page, 'Add an outcome');
    await boxText(page, 'Name of outcome 3').toBe('Outcome 1');
    await textOf(page.getByRole('status', { name: 'Chance of Outcome 1' })).toBe('2.8%');
    await choose(page, 'target is', 'A choice');
    await page.getByText('“target” starts afresh, and its ladder is gone.').waitFor();
  });

  const worded = (command) => {
    const study = workshopWith();
    const text = `\`\`\`oddsmith\n${command.replace('GAME', `study.json#${study.games[0].id}`)}\n\`\`\``;
    return { ...study, documents: [{ id: 'book', name: 'Book', text }] };
  };

  test('a name that is half typed takes over nothing in a document', async () => {
    const page = await open(worded('table GAME skill=1..3 --outcomes all'));
    for (const [box, name] of [
      ['Name of outcome 1', 'All or nothing'],
      ['Name of value 1', 'labelled'],
    ]) {
      await page.getByRole('textbox', { name: box, exact: true }).selectText();
      await page.keyboard.type(name);
    }
    await goTo(page, 'Documents');
    await boxText(page, 'The text').toContain('labelled=1..3 --outcomes all');
  });

  test('a purchase that throws a line again goes on doing so when the line is changed', async () => {
    const page = await open({ view: 'odds' });
    await startGame(page);
    await press(page, 'Add something to buy');
    await type(page, 'Line dice', 'd12');
    await boxText(page, 'Purchase 1: dice becomes').toBe('d12');
  });

  test('a skill that is a choice has a ladder that can be set, and follows all its choices’ new names', async () => {
    const page = await open({ view: 'odds' });
    await startGame(page);
    await choose(page, 'skill is', 'A choice');
    await type(page, 'Choices of skill', 'd4, d6, d8');
    await choose(page, 'Skill is', 'skill');
    await chosen(page, 'skill: Novice').toBe('d4');
    await choose(page, 'skill: Novice', 'd6');
    await type(page, 'Choices of skill', 'poor 4, fair 6, good 8');
    await chosen(page, 'skill: Novice').toBe('Fair');
  });

  test('a new ladder of difficulty has the usual choice on its standard rung', async () => {
    const page = await open({ view: 'odds' });
    await startGame(page);
    await choose(page, 'target is', 'A choice');
    await type(page, 'Choices of target', 'standard 7, risky 9, dangerous 11');
    await choose(page, 'Difficulty is', 'target');
    await chosen(page, 'target: Standard').toBe('Standard');
    await chosen(page, 'target: Extreme').toBe('Dangerous');
  });

  test('a contest that is removed while it is on show gives way to its own game’s check', async () => {
    const page = await open({ view: 'odds' });
    await startGame(page);
    const title = await page.locator('h1').innerText();
    await press(page, 'Add a contest');
    await choose(page, 'Method', 'Opposed roll');
    await press(page, 'Remove the contest');
    await page.getByRole('button', { name: 'Add a contest' }).waitFor();
    expect(await page.locator('h1').innerText()).toBe(title);
  });

  test('a new contest goes by the outcome where the last line throws no dice', async () => {
    const page = await open({ view: 'odds' });
    await startGame(page);
    await press(page, 'Add a line');
    await page
      .getByRole('textbox', { name: /^Line / })
      .last()
      .fill('target - skill');
    await press(page, 'Add a contest');
    await boxText(page, 'What a contest compares 1').toBe('outcome');
  });

  test('a skill that is a choice can have its rungs changed in Compare', async () => {
    const page = await open({ view: 'odds' });
    await startGame(page);
    await choose(page, 'skill is', 'A choice');
    await type(page, 'Choices of skill', 'poor -1, fair 0, good 2');
    await page.getByText('now stands wherever').waitFor();
    await choose(page, 'Skill is', 'skill');
    await chosen(page, 'skill: Novice').toBe('Poor');
    await press(page, 'Compare it');
    await page
      .getByRole('combobox', { name: /Skill: Novice$/ })
      .first()
      .selectOption({ label: 'Fair' });
    await goTo(page, 'Rules');
    await chosen(page, 'skill: Novice').toBe('Fair');
    await chosen(page, 'skill: Master').toBe('Good');
  });

  test('a choice that is dropped as another is added is not renamed, and one that is typed over says so', async () => {
    const page = await open({ view: 'odds' });
    await startGame(page);
    await choose(page, 'skill is', 'A choice');
    await choose(page, 'Default skill', 'easy');
    await type(page, 'Choices of skill', 'simple 5, standard 15, hard 20');
    await page.getByText('“simple” now stands wherever “easy” did.').waitFor();
    await chosen(page, 'Default skill').toBe('simple');
    await type(page, 'Choices of skill', 'standard 15, hard 20, legendary 30');
    await chosen(page, 'Default skill').toBe('standard');
  });

  test('a skill that is renamed to luck or to one of the game’s values becomes that', async () => {
    const characters = [{ name: 'Ash', skills: { Stealth: 5, Will: 2, Thirst: 4, Lore: 9 } }];
    const parties = [{ id: 'p', name: 'Coterie', game: 'vampire', characters }];
    const page = await open({ version: 2, view: 'party', game: 'vampire', parties });
    const rename = async (from, to) => {
      await press(page, `Rename ${from}`);
      await type(page, 'New name', to);
      await press(page, 'Rename');
    };
    await rename('Lore', 'hunger');
    await page.getByText(/Ash: .*0 to 5/).waitFor();
    await page.keyboard.press('Escape');
    await rename('Will', 'rerolls');
    await rename('Thirst', 'hunger');
    await boxText(page, 'Ash: Luck points').toBe('2');
    await goTo(page, 'Difficulty');
    await page.getByText('The party', { exact: true }).click();
    await textOf(page.locator('main')).toContain('Ash (hunger 4)');
    await goTo(page, 'Scenes');
    await boxText(page, 'Luck points of Ash').toBe('2');
  });

  test('members and foes get values of their own', async () => {
    const page = await open({ version: 2, view: 'party', game: 'vampire' });
    await press(page, 'Their own hunger');
    await type(page, 'First hero: Hunger', '9');
    await page.keyboard.press('Tab');
    await textOf(page.locator('.toast')).toContain('First hero: Hunger is unchanged.');
    await type(page, 'First hero: Hunger', '5');
    await goTo(page, 'Difficulty');
    await page.getByText('The party', { exact: true }).click();
    await textOf(page.locator('main')).toContain('is rolled with their own values: First hero (hunger 5).');
    await goTo(page, 'Scenes');
    await startNew(page, 'A fight');
    await boxText(page, 'Hunger of Bandit').toBe('1');
  });
});
