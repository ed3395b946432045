import { expect, test } from "vitest";
import { searchService } from "./service.ts";

const paper = (id, title, abstract, year, author) => ({
  id: `ml4code/${id}`,
  title,
  abstract,
  year,
  authors: [author],
  venue: "",
});
const service = searchService([
  paper(1, "Program repair", "Neural networks mend <bugs> & more.", 2019, "Ä. First"),
  paper(2, "Code search", "A search for neural code. Search again.", 2021, "B. Second"),
  paper(3, "Search for a repair", "Networks that are not neural.", 2020, "B. Second"),
]);
const get = (parameters, path = "/api/query") =>
  service({ method: "GET", path, query: new URLSearchParams(parameters), body: "" });
const ids = (parameters) =>
  [...get(parameters).body.matchAll(/ml4code\/(\d)v1/g)].map(([, id]) => id).join("");

test.each([
  ["all:search", "23"],
  ["ti:repair AND au:second", "3"],
  ["ti:repair ANDNOT (au:second OR ti:code)", "1"],
  ['abs:"neural networks"', "1"],
  ["ti:(code program)", "21"],
  ["au:a", "1"],
  ["ti:repai", ""],
  ["neural AND submittedDate:[202001010000 TO 202012312359]", "3"],
])("%s finds the papers %j", (search_query, expected) =>
  expect(ids({ search_query })).toBe(expected),
);

test("results are sorted, paged and picked by id", () => {
  const all = { search_query: "neural", sortBy: "submittedDate" };
  expect([ids(all), ids({ ...all, sortOrder: "ascending", start: "1", max_results: "1" })]).toEqual(
    ["231", "3"],
  );
  expect(get({ ...all, max_results: "1" }).body).toContain("<opensearch:totalResults>3<");
  expect(ids({ id_list: "ml4code/3v1,ml4code/1" })).toBe("13");
  expect(get({ id_list: "ml4code/1" }).body).toContain("mend &#60;bugs&#62; &#38; more");
});

test.each([
  [{}, "give search_query or id_list"],
  [{ search_query: "tag:repair" }, "tag is no field"],
  [{ search_query: "(a AND" }, "a term is missing"],
  [{ search_query: "(".repeat(99) }, "20 deep"],
  [{ search_query: "a ".repeat(9999) }, "4000 characters"],
  [{ search_query: "a", start: "-1" }, "start must be"],
])("a bad request gets an error feed (case %#)", (parameters, cause) => {
  expect(get(parameters)).toMatchObject({ status: 400, body: expect.stringContaining(cause) });
});
