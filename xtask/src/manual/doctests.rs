//! The Rust blocks of the manual, as doctests. It is a library because rustdoc tests no program.

#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[doc = include_str!(concat!("../../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme: "README.md",
    game_maker: "docs/guides/game-maker.md",
    arrows: "docs/arrows.md",
    charter: "docs/reference/charter-game.md",
    masks: "docs/masks.md",
    maze_pictures: "docs/maze-pictures.md",
    mazes: "docs/mazes.md",
    mines_paper: "docs/mines-paper.md",
    solving: "docs/solving.md",
    own_mazes: "docs/own-mazes.md",
}
