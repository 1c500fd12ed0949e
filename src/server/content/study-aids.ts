import { basename } from "node:path";
import { z } from "zod";
import { builtInDeck, deckFileSchema, MAX_CARD_ID, type BuiltInDeck } from "#domain/cards";
import { repeatFaults, unknownFaults, type Catalogue } from "#domain/catalogue";
import { spellingKey, termSchema, type Term } from "#domain/glossary";
import { resourcesSchema, stateSchema, type Resources, type State } from "#domain/resources";
import { refuseFaults, type ContentReader } from "./reader.ts";

export interface StudyAids {
  glossary: readonly Term[];
  decks: readonly BuiltInDeck[];
  states: readonly State[];
  resources: Resources;
}

interface Known {
  catalogue: Catalogue;
  documentIds: readonly string[];
}

function loadDeck(
  reader: ContentReader,
  file: string,
  glossary: readonly Term[],
  known: Known,
): BuiltInDeck {
  const written = reader.read(file, deckFileSchema);
  const deck = builtInDeck(basename(file, ".json"), written, glossary);
  const ids = deck.cards.map(({ id }) => id);
  const steps = [...known.catalogue.skills.values()].flatMap(({ id, steps: all }) =>
    all.map((step) => `${id}/${step.id}`),
  );
  const named = written.cards.flatMap(({ skillId = "", stepId }) =>
    stepId ? `${skillId}/${stepId}` : [],
  );
  refuseFaults(file, [
    ...repeatFaults("card", ids),
    ...ids
      .filter((id) => id.length > MAX_CARD_ID)
      .map((id) => `"${id}" is over ${MAX_CARD_ID} characters`),
    ...unknownFaults(
      "document",
      deck.cards.flatMap(({ documentId }) => documentId ?? []),
      known.documentIds,
    ),
    ...unknownFaults("step", named, steps),
  ]);
  return deck;
}

export function loadStudyAids(reader: ContentReader, known: Known): StudyAids {
  const glossary = reader.read("glossary.json", z.array(termSchema));
  const decks = reader.list("cards").map((file) => loadDeck(reader, file, glossary, known));
  const spellings = glossary.flatMap(({ word, forms }) => [
    ...new Set([word, ...forms].map(spellingKey)),
  ]);
  refuseFaults("glossary.json", [
    ...repeatFaults("word", spellings),
    ...unknownFaults(
      "deck",
      glossary.flatMap(({ deck }) => deck ?? []),
      decks.map(({ id }) => id),
    ),
  ]);
  const states = reader.read("states.json", z.array(stateSchema));
  refuseFaults(
    "states.json",
    repeatFaults(
      "state",
      states.map(({ code }) => code),
    ),
  );
  const resources = reader.read("resources.json", resourcesSchema);
  refuseFaults(
    "resources.json",
    unknownFaults("skill", Object.keys(resources.videos), [...known.catalogue.skills.keys()]),
  );
  return { glossary, decks, states, resources };
}
