import { generate } from '../../../lib/generator/generate.js';
import { BUDGET_PER_PUZZLE, GenerateError } from '../../../lib/generator/order.js';
import { checkFields } from '../check-fields.js';
import { type ApiReply, type ApiRequest, jsonReply } from '../http.js';
import { Problem } from '../problem.js';
import { readFields } from '../read-fields.js';
import { GenerateRequest } from '../schemas/generate-request.js';

export async function generateRoute(request: ApiRequest): Promise<ApiReply> {
  const options = checkFields(GenerateRequest, await readFields(request, refuseBareBody));
  try {
    // One puzzle's budget serves the whole request, which keeps it well inside the API's timeout.
    const generated = generate({ ...options, budget: BUDGET_PER_PUZZLE });
    return jsonReply(generated, generated.complete ? 'complete' : 'incomplete');
  } catch (error) {
    throw error instanceof GenerateError ? new Problem(error.code, error.message) : error;
  }
}

function refuseBareBody(): never {
  throw new Problem('invalid_json', 'the body must be a JSON object, such as {"level": "hard"}, or a form');
}
