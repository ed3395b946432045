import { type Agent, shortened } from "@mlproctor/sdk";
import { answerSample, type Desk, type SharedOptions } from "./answer-sample.ts";
import { codeIn } from "./candidates.ts";
import { findLibraries } from "./find-libraries.ts";
import { namedIn } from "./named-in.ts";
import { prompt } from "./prompt.ts";
import { answerFormat, requestOf } from "./sample.ts";

const INDEX_CHARACTERS = 12_000;

/** As package.json declares them. */
interface Options extends SharedOptions {
  retrieve: boolean;
  tries: number;
}

const isRefusal = (reply: string): boolean => /^\W*no\b/i.test(reply);

/** The READMEs to try, the likeliest first. None if the model finds that the library will not do. */
async function plan({ sample, docs, model }: Desk, library: string): Promise<string[]> {
  const [pages, files] = [await docs.list("pages", library), await docs.list("files", library)];
  const readme = pages[0] ? await docs.read("show", library, pages[0]) : "";
  // In the order in which they matter, as the end is what is cut to fit.
  const material = prompt("overview", {
    pages: shortened(pages.join("\n"), INDEX_CHARACTERS),
    readme,
    files: shortened(files.join("\n"), INDEX_CHARACTERS),
  });
  const request = requestOf(sample);
  const reply = await model.ask(
    (overview) => prompt("plan", { library, overview, request }),
    material,
  );
  if (reply === undefined || isRefusal(reply)) return [];
  return [...new Set([...namedIn(reply, pages), ...pages.slice(0, 1)])];
}

/** An answer from one README, and from one source file if the model asks for it. */
async function generate(desk: Desk, library: string, page: string): Promise<string | undefined> {
  const { sample, docs, model } = desk;
  const asked = { library, page, request: requestOf(sample), format: answerFormat(sample) };
  const readme = await docs.read("show", library, page);
  const files = await docs.list("files", library);
  const index = shortened(files.join("\n"), INDEX_CHARACTERS);
  const reply = await model.ask(
    (material) => prompt("generate", { ...asked, material }),
    prompt("page", { readme, files: index }),
  );
  if (reply === undefined) return undefined;
  const [file] = namedIn(/^\W*FILE\b(.*)/im.exec(reply)?.[1] ?? "", files);
  if (!file) return codeIn(reply, sample);

  const definitions = await model.ask(
    (source) => prompt("definitions", { ...asked, file, source }),
    await docs.read("show", library, file),
  );
  const answer = await model.ask(
    (material) => prompt("generate-from-file", { ...asked, material }),
    prompt("page-and-file", { file, definitions: definitions ?? "", readme }),
  );
  return answer && codeIn(answer, sample);
}

const mlAgent: Agent<Options> = {
  run: (context, options) =>
    answerSample(context, options, async (desk) => {
      const libraries = options.retrieve ? await findLibraries(desk) : [desk.sample.library];
      for (const library of libraries.slice(0, options.tries)) {
        for (const page of (await plan(desk, library)).slice(0, options.tries)) {
          const code = await generate(desk, library, page);
          if (code) return code;
        }
      }
      return undefined;
    }),
};

export default mlAgent;
