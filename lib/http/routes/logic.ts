import { parsePosition } from '../../library/position.js';
import { Budget } from '../../logic/budget.js';
import { explainPuzzle } from '../../logic/explain.js';
import { hintPuzzle } from '../../logic/hint.js';
import { ratePuzzle } from '../../logic/rate.js';
import { searchBudget } from '../any-puzzle.js';
import { BUDGETS } from '../budgets.js';
import { type ApiReply, type ApiRequest, jsonReply } from '../http.js';
import { readPuzzle } from '../read-puzzle.js';
import { ExplainRequest, HintRequest, PuzzleRequest } from '../schemas/puzzle-requests.js';

export async function hintRoute(request: ApiRequest): Promise<ApiReply> {
  const { puzzle, fields } = await readPuzzle(request, HintRequest, parsePosition);
  const position = parsePosition(fields, puzzle);
  const result = hintPuzzle(puzzle, position, fields.style, new Budget(BUDGETS.logic), searchBudget(puzzle));
  return jsonReply(result, result.status);
}

export async function explainRoute(request: ApiRequest): Promise<ApiReply> {
  const { puzzle, fields } = await readPuzzle(request, ExplainRequest);
  const result = explainPuzzle(puzzle, fields.style, BUDGETS.logic, searchBudget(puzzle));
  return jsonReply(result, result.status);
}

export async function rateRoute(request: ApiRequest): Promise<ApiReply> {
  const { puzzle } = await readPuzzle(request, PuzzleRequest);
  const result = ratePuzzle(puzzle, new Budget(BUDGETS.logic), searchBudget(puzzle));
  return jsonReply(result, result.status);
}
