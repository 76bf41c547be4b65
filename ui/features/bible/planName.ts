import type { Plan } from '@/bindings';

export const planName = ({ chapters: [first, last] }: Plan) =>
  first === last ? `第${first}章的章纲` : `第${first}至${last}章的章纲`;
