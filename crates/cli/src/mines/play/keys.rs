//! What keys and the mouse mean.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

const LEAP: i32 = 10;
const WHEEL: i32 = 3;

/// Something done to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Touch {
    Reveal,
    Flag,
    Question,
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Step {
        right: i32,
        down: i32,
    },
    Scroll {
        right: i32,
        down: i32,
    },
    Touch(Touch),
    Click {
        touch: Touch,
        column: u32,
        line: u32,
    },
    Hint,
    Best,
    Review,
    Undo,
    Explain,
    Odds,
    New,
    Retry,
    Language,
    Help,
    Dismiss,
    Redraw,
    Suspend,
    Quit,
    Interrupt,
    /// A key with no meaning, which still closes a page or takes back a question.
    Other,
}

impl Command {
    pub(super) fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::of_key(key),
            Event::Mouse(mouse) => Self::of_mouse(mouse),
            Event::Resize(..) => Some(Self::Redraw),
            _ => None,
        }
    }

    fn of_key(key: &KeyEvent) -> Option<Self> {
        let far = if key.modifiers.contains(KeyModifiers::SHIFT) { LEAP } else { 1 };
        let step = |right, down| Self::Step { right, down };
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        };
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return match code {
                KeyCode::Char('c' | 'd' | '\\' | '4') => Some(Self::Interrupt),
                KeyCode::Char('l') => Some(Self::Redraw),
                KeyCode::Char('z') => Some(Self::Suspend),
                _ => None,
            };
        }
        Some(match code {
            KeyCode::Left | KeyCode::Char('a') => step(-far, 0),
            KeyCode::Right | KeyCode::Char('d') => step(far, 0),
            KeyCode::Up | KeyCode::Char('w') => step(0, -far),
            KeyCode::Down | KeyCode::Char('s') => step(0, far),
            KeyCode::PageUp => step(0, -LEAP),
            KeyCode::PageDown => step(0, LEAP),
            KeyCode::Home => step(i32::MIN, 0),
            KeyCode::End => step(i32::MAX, 0),
            KeyCode::Enter | KeyCode::Char(' ' | '\u{3000}') => Self::Touch(Touch::Reveal),
            KeyCode::Char('f') => Self::Touch(Touch::Flag),
            KeyCode::Char('m') => Self::Touch(Touch::Question),
            KeyCode::Char('c') => Self::Touch(Touch::Chord),
            KeyCode::Char('h') => Self::Hint,
            KeyCode::Char('b') => Self::Best,
            KeyCode::Char('v') => Self::Review,
            KeyCode::Char('u') | KeyCode::Backspace => Self::Undo,
            KeyCode::Char('e') => Self::Explain,
            KeyCode::Char('o') => Self::Odds,
            KeyCode::Char('n') => Self::New,
            KeyCode::Char('r') => Self::Retry,
            KeyCode::Char('l') => Self::Language,
            KeyCode::Char('?') | KeyCode::F(1) => Self::Help,
            KeyCode::Char('q') => Self::Quit,
            KeyCode::Esc => Self::Dismiss,
            _ => Self::Other,
        })
    }

    fn of_mouse(mouse: &MouseEvent) -> Option<Self> {
        let held = !mouse.modifiers.is_empty();
        let click =
            |touch| Self::Click { touch, column: mouse.column.into(), line: mouse.row.into() };
        let scroll = |right, down| Self::Scroll { right: right * WHEEL, down: down * WHEEL };
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) if !held => click(Touch::Reveal),
            MouseEventKind::Down(MouseButton::Middle) => click(Touch::Chord),
            MouseEventKind::Down(_) => click(Touch::Flag),
            MouseEventKind::ScrollUp if !held => scroll(0, -1),
            MouseEventKind::ScrollDown if !held => scroll(0, 1),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => scroll(-1, 0),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => scroll(1, 0),
            _ => return None,
        })
    }
}
