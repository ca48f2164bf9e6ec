import { explain } from '../../../lib/logic/explain.js';
import { hint } from '../../../lib/logic/hint.js';
import { parsePosition } from '../../../lib/logic/position.js';
import { rate } from '../../../lib/logic/rate.js';
import { type ApiReply, type ApiRequest, jsonReply } from '../http.js';
import { readPuzzle } from '../read-puzzle.js';
import { HintRequest, PuzzleRequest } from '../schemas/puzzle-requests.js';

export async function hintRoute(request: ApiRequest): Promise<ApiReply> {
  const { grid, fields } = await readPuzzle(request, HintRequest, parsePosition);
  const result = hint(grid, { progress: fields.progress, candidates: fields.candidates });
  return jsonReply(result, result.status);
}

export async function explainRoute(request: ApiRequest): Promise<ApiReply> {
  const result = explain((await readPuzzle(request, PuzzleRequest)).grid);
  return jsonReply(result, result.status);
}

export async function rateRoute(request: ApiRequest): Promise<ApiReply> {
  const result = rate((await readPuzzle(request, PuzzleRequest)).grid);
  return jsonReply(result, result.status);
}
