//! The game played by keys and clicks, without a terminal.

use asobi_draw::{Ink, Language};
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jirai_core::{Cell, DealOptions, Filter, Game, Move, Preset, Settings, Status};
use unicode_width::UnicodeWidthStr;

use super::keys::Command;
use super::screen::Screen;
use super::session::Session;

const OPTIONS: DealOptions = DealOptions::new().with_attempts(500);

struct Player {
    session: Session,
    screen: Screen,
}

impl Player {
    fn new(preset: Preset, window: (u16, u16)) -> Self {
        let game = Game::new(Settings::from(preset)).with_deal_options(OPTIONS);
        let session = Session::new(game, OPTIONS, None, Language::English);
        Self { screen: Screen::new(&session, Ink::Plain, window), session }
    }

    fn send(&mut self, event: Event) {
        self.screen.obey(Command::of(&event).unwrap(), &mut self.session).unwrap();
    }

    /// Tells what is on the screen afterwards.
    fn press(&mut self, keys: &str) -> String {
        keys.chars().for_each(|key| self.send(Event::Key(KeyCode::Char(key).into())));
        self.screen.lines(&self.session).join("\n")
    }

    fn click(&mut self, button: MouseButton, column: u16, row: u16) {
        let (kind, modifiers) = (MouseEventKind::Down(button), KeyModifiers::NONE);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers }));
    }

    fn game(&self) -> &Game {
        self.session.game()
    }
}

#[test]
fn a_hint_leads_the_cursor_to_a_win() {
    let mut player = Player::new(Preset::Intermediate, (80, 24));
    let screen = player.press(&" h".repeat(256));
    assert!(screen.contains("You won") && screen.contains("with help"), "{screen}");
}

#[test]
fn a_flag_comes_off_without_a_question_mark() {
    let mut player = Player::new(Preset::Beginner, (80, 24));
    assert!(player.press("f ").contains("Take the flag off"));
    assert!(player.press("f").contains("[#]"));
    assert_eq!(player.game().moves(), [Move::Mark(Cell::new(40)); 3]);
    assert!(player.press("m").contains("[?]") && player.press("f").contains("[F]"));
}

#[test]
fn the_mouse_flags_and_opens_the_cell_under_it() {
    let mut player = Player::new(Preset::Beginner, (80, 24));
    player.click(MouseButton::Right, 5, 3);
    player.click(MouseButton::Left, 0, 0);
    player.click(MouseButton::Left, 17, 7);
    assert_eq!(player.game().moves(), [Move::Mark(Cell::new(0)), Move::Reveal(Cell::new(40))]);
}

#[test]
fn a_running_game_is_given_up_only_on_a_second_press() {
    let mut player = Player::new(Preset::Beginner, (80, 24));
    player.press(" wwwwf");
    let before = player.game().clone();
    assert!(player.press("rxnr").contains("Press r again"));
    assert_eq!(player.game(), &before);
    player.press("r");
    assert_eq!((player.game().layout(), player.game().moves().len()), (before.layout(), 1));
    player.press("nn");
    assert_eq!((player.game().status(), player.game().deal_options()), (Status::Ready, OPTIONS));
}

#[test]
fn every_screen_has_the_window_s_size_in_both_languages() {
    for (columns, lines) in [(80, 24), (40, 12), (200, 60), (14, 5), (1, 1)] {
        let mut player = Player::new(Preset::Expert, (columns, lines));
        for key in " he?xol?sxhe".chars() {
            let screen = player.press(&key.to_string());
            assert_eq!(screen.lines().count(), usize::from(lines));
            assert!(columns == 1 || screen.lines().all(|line| line.width() <= columns.into()));
        }
    }
}

#[test]
fn a_loss_is_reviewed_and_can_be_taken_back() {
    let mut player = Player::new(Preset::Beginner, (80, 24));
    assert!(player.press("u").contains("no move to take back"));
    player.press(" ");
    let mine = player.game().layout().unwrap().mines().next().unwrap();
    player.session.point_at(mine);
    player.press("ffu");
    assert_eq!(player.game().moves().len(), 2, "taking a flag off is one key, and two marks");
    assert!(player.press("u ").contains("A mistake"));
    assert!(player.press("v").contains("Move 2: row"));
    player.press("vu");
    assert_eq!((player.game().status(), player.game().view().helped()), (Status::Playing, true));
    let screen = player.press(&"b ".repeat(81));
    assert!(screen.contains("You won") && screen.contains("efficiency"), "{screen}");
}

#[test]
fn every_new_field_passes_the_filter() {
    let mut player = Player::new(Preset::Beginner, (80, 24));
    player.session.set_filter(Some(Filter::new().with_bbbv(25..=26)));
    for keys in ["n", "nn", "nn"] {
        player.press(keys);
        assert!((25..=26).contains(&player.game().layout().unwrap().bbbv()));
        assert!(!player.game().view().helped());
    }
}
