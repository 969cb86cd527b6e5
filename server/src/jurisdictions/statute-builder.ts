import type { StatuteArticle } from "../law/statute";

interface OpenParagraph {
  text: string;
  readonly items: { number: number; text: string }[];
}

/** Gathers articles from a statute that is read line by line. */
export class StatuteBuilder {
  readonly #articles: (StatuteArticle & { paragraphs: OpenParagraph[] })[] = [];
  #heading = "";
  #paragraphs: OpenParagraph[] | undefined;

  get articles(): readonly StatuteArticle[] {
    return this.#articles;
  }

  /** Text after a heading belongs to no article until the next one starts. */
  heading(text: string): void {
    this.#heading = text.replace(/\s/g, "");
    this.#paragraphs = undefined;
  }

  article(number: string, caption = ""): void {
    this.#articles.push({ number, caption, heading: this.#heading, paragraphs: (this.#paragraphs = []) });
  }

  paragraph(text: string): void {
    this.#paragraphs?.push({ text, items: [] });
  }

  item(number: number, text: string): void {
    if (this.#paragraphs?.length === 0) this.paragraph("");
    this.#paragraphs?.at(-1)!.items.push({ number, text });
  }

  /** Goes on with the last item or paragraph. */
  append(text: string): void {
    const paragraph = this.#paragraphs?.at(-1);
    if (paragraph) (paragraph.items.at(-1) ?? paragraph).text += text;
    else this.paragraph(text);
  }
}
