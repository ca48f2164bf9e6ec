import { auditPuzzle } from '../../library/audit.js';
import { searchBudget } from '../any-puzzle.js';
import { withBoard } from '../board.js';
import { type ApiReply, type ApiRequest, jsonReply } from '../http.js';
import { readPuzzle } from '../read-puzzle.js';
import { AuditRequest } from '../schemas/puzzle-requests.js';

export async function auditRoute(request: ApiRequest): Promise<ApiReply> {
  const { puzzle, fields } = await readPuzzle(request, AuditRequest);
  const audit = auditPuzzle(puzzle, { limit: fields.limit, budget: searchBudget(puzzle) });
  return jsonReply(withBoard(audit, puzzle, fields.board), audit.status);
}
