//! What markdown becomes.

use super::library;
use crate::content::{Block, Link, Text};

/// A line for each block: its kind, its `^name` if it has one, and its words.
fn outline(name: &str, keys: &str, body: &str) -> String {
    let library = library(&[(name, keys, body)]);
    let words = |text: &Text| {
        let is_made_up = text.id.starts_with('p') && text.id.len() == 7;
        format!(
            "{}{}",
            if is_made_up {
                String::new()
            } else {
                format!("^{} ", text.id)
            },
            text.plain
        )
    };
    let line = |block: &Block| {
        let kind = match block {
            Block::Heading { level, .. } => format!("h{level}"),
            Block::Paragraph(_) => "p".into(),
            Block::Quote(_) => "quote".into(),
            Block::Item { depth, number, .. } => format!(
                "item{depth}{}",
                number.map_or(String::new(), |n| format!("#{n}"))
            ),
            Block::Table { right_aligned, .. } => format!("table{right_aligned:?}"),
            Block::Code(_) => "code".into(),
            Block::Rule => "rule".into(),
            Block::Image { .. } => "image".into(),
        };
        format!(
            "{kind}({})",
            block
                .texts()
                .iter()
                .map(words)
                .collect::<Vec<_>>()
                .join(" / ")
        )
    };
    let lines: Vec<_> = library
        .documents()
        .next()
        .unwrap()
        .body
        .blocks
        .iter()
        .map(line)
        .collect();
    lines.join(" ")
}

#[test]
fn each_kind_of_block() {
    let cases = [
        (
            "## The Terms\nOne\ntwo.\n\n***",
            "h2(^the-terms The Terms) p(One two.) rule()",
        ),
        ("One  \ntwo<br>three", "p(One\ntwo\nthree)"),
        ("> Said ^a\n>\n> Again", "quote(^a Said) quote(Again)"),
        (
            "3. A\n   - B ^b\n4. C\n\n   More",
            "item0#3(A) item1(^b B) item0#4(C) p(More)",
        ),
        (
            "| a | b |\n|---|--:|\n| 1 | 2 ^x |\n| 3 | 4 | ^y",
            "table[false, true](a | b / ^x 1 | 2 / ^y 3 | 4)",
        ),
        ("```\n a\n\nb {x}\n```\n^c", "code(^c  a\n\nb {x})"),
        ("A ^a\nB ^b", "p(^a A) p(^b B)"),
        ("**Bold** ^a\n\n2^3 and ^_^", "p(^a Bold) p(2^3 and ^_^)"),
        (
            "<!-- a note\nto self -->\n\n<pd> hello <!-- aside -->",
            "p(<pd> hello)",
        ),
    ];
    for (body, expected) in cases {
        assert_eq!(outline("news/a", "", body), expected);
    }
}

#[test]
fn letters_logs_and_plain_files_keep_their_lines() {
    assert_eq!(
        outline("wax/a", "form: letter", "Yours,\n*Bo*"),
        "p(Yours,\nBo)"
    );
    assert_eq!(
        outline("wax/a", "form: memo", "Yours,\n*Bo*"),
        "p(Yours, Bo)"
    );
    assert_eq!(
        outline("files/a", "", "# To do\n- *mop*\n\n\nLater"),
        "p(# To do\n- *mop*) p(Later)"
    );
}

#[test]
fn styles_nest_and_links_are_read_in_every_spelling() {
    let body = "a **b *c*** ~~d~~ `e` [[b#^X|f]] [g](../wax/b.md#Top) [[#^own|h]] ^own";
    let library = library(&[("news/a", "", body), ("wax/b", "", "# Top\nHere ^x")]);
    let text = library.paragraph("a", "own").unwrap();
    let span = |words| {
        text.spans
            .iter()
            .find(|span| span.text.trim() == words)
            .unwrap()
    };
    let style = |words| {
        [
            span(words).bold,
            span(words).italic,
            span(words).strike,
            span(words).code,
        ]
        .map(u8::from)
    };
    assert_eq!(
        ["a", "b", "c", "d", "e"].map(style),
        [
            [0, 0, 0, 0],
            [1, 0, 0, 0],
            [1, 1, 0, 0],
            [0, 0, 1, 0],
            [0, 0, 0, 1]
        ]
    );
    for (words, id, paragraph) in [("f", "b", "x"), ("g", "b", "top"), ("h", "a", "own")] {
        assert_eq!(
            span(words).link,
            Some(Link {
                id: id.into(),
                paragraph: Some(paragraph.into())
            })
        );
    }
}

#[test]
fn a_rows_cells_keep_their_columns() {
    let library = library(&[(
        "wax/a",
        "",
        "| a | b | c |\n|-|-|-|\n| **1** x | | [[a\\|3]] | ^row",
    )]);
    let row = library.paragraph("a", "row").unwrap();
    assert_eq!([0, 1, 2].map(|column| row.cell(column).len()), [2, 0, 1]);
    assert_eq!(row.cell(2)[0].link.as_ref().unwrap().id, "a");
}

#[test]
fn made_up_ids_survive_moving_and_repunctuating_and_never_repeat() {
    let ids = |body| {
        library(&[("news/a", "", body)])
            .paragraphs("a")
            .map(|text| text.id.clone())
            .collect::<Vec<_>>()
    };
    let before = ids("It's blue.\n\nSame\n\nSame");
    let after = ids("New\n\nSame\n\nIt’s\n*blue*!");
    assert_eq!([&before[0], &before[1]], [&after[2], &after[1]]);
    assert_ne!(before[1], before[2]);
}

#[test]
fn a_correction_is_a_paragraph() {
    let library = library(&[("news/a", "correction: 1. We *meant* row C", "Body")]);
    assert_eq!(
        library.paragraph("a", "correction").unwrap().plain,
        "1. We meant row C"
    );
}
