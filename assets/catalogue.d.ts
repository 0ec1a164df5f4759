// A language's messages.json. A message with a count has a form for each of the language's plural categories.
type Messages = Record<string, string | Record<string, string>>;
type Catalogue = { tag: string; messages: Messages };
declare var catalogue: Catalogue | undefined;
