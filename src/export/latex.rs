//! The English statement as LaTeX, from the little Markdown that the guides use.

use crate::guide;
use crate::spell::Spell;
use crate::text::Lang;

/// Each symbol in running text, and in a diagram, where it must stay one ASCII cell wide or so.
const SYMBOLS: [(char, &str, &str); 14] = [
    ('←', r"$\leftarrow$", "<"),
    ('→', r"$\rightarrow$", ">"),
    ('↑', r"$\uparrow$", "^"),
    ('↓', r"$\downarrow$", "v"),
    ('↖', r"$\nwarrow$", r"\"),
    ('↗', r"$\nearrow$", "/"),
    ('↘', r"$\searrow$", r"\"),
    ('↙', r"$\swarrow$", "/"),
    ('α', r"$\alpha$", "a"),
    ('×', r"$\times$", "x"),
    ('²', "$^2$", "2"),
    ('°', r"$^\circ$", "o"),
    ('…', r"\ldots{}", "."),
    ('%', r"\%", "%"),
];

pub fn title(spell: &Spell) -> String {
    spell.name[..1].to_uppercase() + &spell.name[1..]
}

pub fn statement(spell: &Spell) -> String {
    let markdown = guide::statement(spell, Lang::English);
    let blocks = markdown.split("\n\n").skip(1).map(|block| {
        let items = |list: &str| {
            let items: String = block
                .lines()
                .filter_map(|item| item.split_once(' '))
                .map(|(_, item)| format!("\\item {}\n", inline(item)))
                .collect();
            format!("\\begin{{{list}}}\n{items}\\end{{{list}}}")
        };
        if let Some(heading) = block.strip_prefix("## ") {
            format!("\\section*{{{heading}}}")
        } else if let Some(diagram) = block.strip_prefix("```text\n") {
            let ascii =
                SYMBOLS.iter().fold(diagram.trim_end_matches('`').to_owned(), |diagram, &(symbol, _, ascii)| {
                    diagram.replace(symbol, ascii)
                });
            format!("\\begin{{verbatim}}\n{ascii}\\end{{verbatim}}")
        } else if block.starts_with("1. ") {
            items("enumerate")
        } else if block.starts_with("- ") {
            items("itemize")
        } else {
            inline(block.trim_end())
        }
    });
    format!("\\problemname{{{}}}\n\n{}\n", title(spell), blocks.collect::<Vec<_>>().join("\n\n"))
}

fn inline(text: &str) -> String {
    let alternate = |text: &str, mark: &str, command: &str| -> String {
        text.split(mark)
            .enumerate()
            .map(|(nth, part)| if nth % 2 == 1 { format!("\\{command}{{{part}}}") } else { part.to_owned() })
            .collect()
    };
    let text = text.replace("2^N", "$2^N$").replace("2^L", "$2^L$");
    let text = SYMBOLS.iter().fold(text, |text, &(symbol, latex, _)| text.replace(symbol, latex));
    alternate(&alternate(&text, "**", "textbf"), "`", "texttt")
}
