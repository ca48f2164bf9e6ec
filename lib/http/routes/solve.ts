import { isClassic } from '../../puzzle/puzzle.js';
import { solveClassic } from '../../solver/solve-classic.js';
import { withBoard } from '../board.js';
import { BUDGETS } from '../budgets.js';
import { type ApiReply, type ApiRequest, jsonReply } from '../http.js';
import { readPuzzle } from '../read-puzzle.js';
import { SolveRequest } from '../schemas/puzzle-requests.js';

export async function solveRoute(request: ApiRequest): Promise<ApiReply> {
  const { puzzle, fields } = await readPuzzle(request, SolveRequest);
  const { method = 'fast', board } = fields;
  const verdict = isClassic(puzzle)
    ? solveClassic(puzzle, { method, budget: BUDGETS.solve[method] })
    : (await import('../any-puzzle.js')).solveAny(puzzle, method);
  return jsonReply(withBoard(verdict, puzzle, board), verdict.status);
}
