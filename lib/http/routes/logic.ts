import { parsePosition } from '../../library/position.js';
import { Budget } from '../../logic/budget.js';
import { explainPuzzle } from '../../logic/explain.js';
import { hintPuzzle } from '../../logic/hint.js';
import { ratePuzzle } from '../../logic/rate.js';
import { BUDGETS } from '../budgets.js';
import { type ApiReply, type ApiRequest, jsonReply } from '../http.js';
import { readClassicPuzzle } from '../read-puzzle.js';
import { ExplainRequest, HintRequest, PuzzleRequest } from '../schemas/puzzle-requests.js';

export async function hintRoute(request: ApiRequest): Promise<ApiReply> {
  const { puzzle, fields } = await readClassicPuzzle(request, HintRequest, parsePosition);
  const result = hintPuzzle(puzzle, parsePosition(fields, puzzle), fields.style, new Budget(BUDGETS.logic));
  return jsonReply(result, result.status);
}

export async function explainRoute(request: ApiRequest): Promise<ApiReply> {
  const { puzzle, fields } = await readClassicPuzzle(request, ExplainRequest);
  const result = explainPuzzle(puzzle, fields.style, BUDGETS.logic);
  return jsonReply(result, result.status);
}

export async function rateRoute(request: ApiRequest): Promise<ApiReply> {
  const { puzzle } = await readClassicPuzzle(request, PuzzleRequest);
  const result = ratePuzzle(puzzle, new Budget(BUDGETS.logic));
  return jsonReply(result, result.status);
}
