// A front-end developer's first call, typed by the OpenAPI document alone.

import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

export type Summary = { id: string; order: number; sum: number; gaps: number };

export async function todaysPuzzles(baseUrl: string): Promise<Summary[]> {
  const client = createClient<paths>({ baseUrl });
  const { data, error } = await client.GET("/daily", { params: { query: { tz: "Asia/Tokyo" } } });
  if (error) throw new Error(`${error.code}: ${error.detail}`);
  // The route also offers text formats, and a 414 or 431 has no body, so the type is a union.
  if (typeof data !== "object") throw new Error("The reply is not JSON.");
  return data.puzzles.map(({ id, order, sum, grid }) => {
    return { id, order, sum, gaps: grid.flat().filter((cell) => cell === null).length };
  });
}

export function misuse(baseUrl: string) {
  // @ts-expect-error The types are not so loose that any level will do.
  return createClient<paths>({ baseUrl }).GET("/puzzles", { params: { query: { difficulty: "fiendish" } } });
}
