//! Pages as one HTML file.

use core::fmt::{self, Write};

use super::layout::{Caption, Frame, HAIRLINE, Page, Prose, Scale, Setting, Slot};
use super::{Paper, Words};
use crate::prelude::*;
use crate::svg::{Escaped, Number};

const STYLE: &str = "\
*{box-sizing:border-box;margin:0}
body{font-family:Lato,Carlito,Arial,Helvetica,sans-serif;color:#000;print-color-adjust:exact}
section{position:relative;overflow:hidden}
section+section{break-before:page}
h1,p,footer,figcaption,figure>div,b{position:absolute}
h1{white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
time{float:right;font-weight:400}
p{white-space:pre-line}
svg{display:block;width:100%;height:100%}
b{left:0;line-height:.95}
span,small{display:block;overflow-wrap:anywhere}
small,footer{color:#555}
code{font:inherit}
footer{text-align:center}
@media screen{body{background:#d8d8dc}section{margin:8mm auto;background:#fff;\
box-shadow:0 1px 6px #0004}}
";

pub(super) fn write(
    out: &mut dyn Write,
    title: &str,
    paper: Paper,
    pages: &[Page<'_>],
    (setting, words): (&Setting, &Words),
) -> fmt::Result {
    writeln!(out, r#"<!doctype html><html lang="{words}"><head><meta charset="utf-8">"#)?;
    writeln!(out, "<title>{}</title><style>", Escaped(title))?;
    write_sizes(out, paper)?;
    writeln!(out, "{STYLE}</style></head><body>")?;
    for (page, number) in pages.iter().zip(1..) {
        let head = Frame { height: page.scale.rule_drop(), ..page.area };
        let foot = page.area.cut(page.area.height - page.scale.foot(), 0.0);
        write!(out, r#"<section><h1 style="{}">"#, at(head))?;
        if !page.date.is_empty() {
            write!(out, "<time>{}</time>", Escaped(page.date))?;
        }
        writeln!(out, "{}</h1>", Escaped(&page.heading))?;
        write_prose(out, &page.rules)?;
        page.slots.iter().try_for_each(|slot| write_figure(out, slot, setting))?;
        writeln!(out, r#"<footer style="{}">{number}</footer></section>"#, at(foot))?;
    }
    out.write_str("</body></html>\n")
}

fn write_sizes(out: &mut dyn Write, paper: Paper) -> fmt::Result {
    // A page is a hair shorter than its paper, so that rounding never adds a blank one.
    let (width, height) = (Number(paper.size().0), Number(paper.size().1 - 3.0));
    writeln!(out, "@page{{size:{paper};margin:0}}section{{width:{width}pt;height:{height}pt}}")?;
    let scale = Scale::Usual;
    let [heading, rule, foot] = [scale.heading(), HAIRLINE, scale.foot()].map(Number);
    writeln!(
        out,
        "h1{{font-size:{heading}pt;border-bottom:{rule}pt solid}}footer{{font-size:{foot}pt}}"
    )?;
    let [lead, note, leading] = [scale.lead(), scale.note(), scale.leading()].map(Number);
    writeln!(
        out,
        "span{{font-size:{lead}pt}}small{{font-size:{note}pt}}span,small{{line-height:{leading}pt}}"
    )
}

fn write_prose(out: &mut dyn Write, prose: &Prose) -> fmt::Result {
    if prose.text.is_empty() {
        return Ok(());
    }
    let [size, leading] = [prose.size, Prose::LEADING].map(Number);
    write!(out, r#"<p style="{};font-size:{size}pt;line-height:{leading}">"#, at(prose.frame))?;
    prose.text.lines().try_for_each(|paragraph| writeln!(out, "{}", Escaped(paragraph)))?;
    out.write_str("</p>")
}

fn write_figure(out: &mut dyn Write, slot: &Slot<'_>, setting: &Setting) -> fmt::Result {
    let Caption { number, lead, note, recipe, .. } = &slot.caption;
    let [indent, size] = [slot.caption.indent(), slot.caption.number_size()].map(Number);
    let frame = at(slot.caption_frame);
    write!(
        out,
        r#"<figure><figcaption style="{frame};padding-left:{indent}pt;font-size:{size}pt">"#
    )?;
    write!(out, "<b>{number}</b><span>{}</span><small>{}", Escaped(lead), Escaped(note))?;
    if !recipe.is_empty() {
        write!(out, " · <code>{}</code>", Escaped(recipe))?;
    }
    let (picture, svg) = (slot.picture, slot.svg(setting));
    let frame = if slot.turned {
        let lying = Frame {
            top: picture.bottom(),
            width: picture.height,
            height: picture.width,
            ..picture
        };
        at(lying) + ";transform:rotate(-90deg);transform-origin:0 0"
    } else {
        at(picture)
    };
    writeln!(out, r#"</small></figcaption><div style="{frame}">{svg}</div></figure>"#)
}

fn at(frame: Frame) -> String {
    let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height].map(Number);
    format!("left:{left}pt;top:{top}pt;width:{width}pt;height:{height}pt")
}
