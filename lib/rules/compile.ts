import type { Rule } from '../puzzle/rule.js';
import { housesOf } from './houses.js';
import { Demands, type Model } from './model.js';
import type { RuledShape } from './row.js';
import { rowOf } from './table.js';

function isSame(rule: Rule, other: Rule): boolean {
  return rule.type === other.type && JSON.stringify(rule) === JSON.stringify(other);
}

export function compile(puzzle: RuledShape): Model {
  const { shape, rules } = puzzle;
  const houses = housesOf(puzzle);
  const demand = new Demands(houses);
  const hasBoxes = houses.boxRules.length === 0;
  for (const unit of shape.units.slice(0, (hasBoxes ? 3 : 2) * shape.size)) demand.differ(unit);

  // A rule that covers the whole grid is large, and naming it again must not make the model larger.
  const wholeGrid: Rule[] = [];
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    if (!('cells' in rule)) {
      if (wholeGrid.some((other) => isSame(rule, other))) continue;
      wholeGrid.push(rule);
    }
    demand.rules = [index];
    rowOf(rule.type).constrain(rule, demand, puzzle);
  }
  return { shape, houses, constraints: demand.constraints };
}
