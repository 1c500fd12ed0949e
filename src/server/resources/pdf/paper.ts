import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { messages } from "./messages.ts";

const fontFile = (weight: string): string =>
  createRequire(import.meta.url).resolve(`source-sans/TTF/SourceSans3-${weight}.ttf`);

export const INK = {
  text: "#1f2d2f",
  soft: "#516364",
  brand: "#0f6b66",
  bad: "#ab3018",
  warn: "#8a4b00",
};
const MARGIN = 54;

export interface Style {
  size?: number;
  font?: "regular" | "bold" | "italic";
  color?: string;
  indent?: number;
  /** The space below, in points. */
  after?: number;
}

/** Part of a paragraph, in a font or a color of its own. */
export type Run = Pick<Style, "font" | "color"> & { text: string };

export const STYLES = {
  title: { size: 20, font: "bold", color: INK.brand, after: 4 },
  heading: { size: 13, font: "bold", after: 3 },
  note: { size: 9, color: INK.soft, after: 8 },
} satisfies Record<string, Style>;

/** A US Letter document that is written from the top down. */
export class Paper {
  readonly pdf: PDFKit.PDFDocument;

  constructor(pdf: PDFKit.PDFDocument) {
    this.pdf = pdf;
  }

  get left(): number {
    return MARGIN;
  }

  heightOf(
    text: string,
    { size = 11, font = "regular", indent = 0, after = 5 }: Style = {},
  ): number {
    const width = this.pdf.page.width - 2 * MARGIN - indent;
    return this.pdf.font(font).fontSize(size).heightOfString(text, { width }) + after;
  }

  /** Turns the page unless this much room is left, so that what belongs together stays so. */
  keep(height: number): void {
    if (this.pdf.y + height > this.pdf.page.maxY() && this.pdf.y > MARGIN) this.pdf.addPage();
  }

  /** `marker` hangs in the indent, as a bullet or a number does. */
  write(
    text: string | readonly Run[],
    style: Style = {},
    marker?: { text: string; indent: number },
  ): void {
    const { size = 11, indent = 0, after = 5 } = style;
    const runs = (typeof text === "string" ? [{ text }] : text).filter((run) => run.text !== "");
    const { pdf } = this;
    const inked = (run: Omit<Run, "text">): PDFKit.PDFDocument =>
      pdf
        .font(run.font ?? style.font ?? "regular")
        .fontSize(size)
        .fillColor(run.color ?? style.color ?? INK.text);
    this.keep(size * 2);
    const top = pdf.y;
    if (marker) inked({}).text(marker.text, MARGIN + marker.indent, top, { lineBreak: false });
    pdf.x = MARGIN + indent;
    pdf.y = top;
    const width = pdf.page.width - 2 * MARGIN - indent;
    runs.forEach((run, at) =>
      inked(run).text(run.text, { width, continued: at < runs.length - 1 }),
    );
    pdf.y += after;
  }

  heading(text: string): void {
    this.pdf.y += 4;
    this.keep(this.heightOf(text, STYLES.heading) + 36);
    this.write(text, STYLES.heading);
  }

  bullets(items: readonly string[], style: Style = {}): void {
    const { indent = 0 } = style;
    for (const item of items)
      this.write(item, { after: 2, ...style, indent: indent + 12 }, { text: "•", indent });
  }
}

function numberPages(pdf: PDFKit.PDFDocument): void {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page += 1) {
    pdf.switchToPage(page);
    // Text in the bottom margin would otherwise open a new page.
    pdf.page.margins.bottom = 0;
    const [y, width] = [pdf.page.height - 38, pdf.page.width - 2 * MARGIN];
    pdf.font("regular").fontSize(8).fillColor(INK.soft);
    pdf.text(messages.footer, MARGIN, y, { width });
    pdf.text(messages.page(page + 1, count), MARGIN, y, { width, align: "right" });
  }
}

export async function printPdf(
  title: string,
  draw: (paper: Paper) => void | Promise<void>,
): Promise<Buffer> {
  // Loaded on first use, to keep start-up quick.
  const { default: PDFDocument } = await import("pdfkit");
  const pdf = new PDFDocument({
    size: "LETTER",
    margin: MARGIN,
    bufferPages: true,
    lang: "en-US",
    displayTitle: true,
    info: { Title: title, Creator: "Bedside" },
  });
  pdf.registerFont("regular", fontFile("Regular"));
  pdf.registerFont("bold", fontFile("Bold"));
  pdf.registerFont("italic", fontFile("It"));
  await draw(new Paper(pdf));
  numberPages(pdf);
  pdf.end();
  return buffer(pdf);
}
