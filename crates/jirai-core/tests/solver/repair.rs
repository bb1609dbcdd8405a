use jirai_core::{Cell, Deal, DealError, Dealer, DealerKind, Grade, Grid, Rule, Settings, Shape};

use crate::classic::available;
use crate::oracle::Play;
use crate::samples::{chain_of_rooms, random_settings, settings, settings_on};

#[track_caller]
fn assert_sound(deal: &Deal) {
    let (settings, layout, first) = (deal.settings(), deal.layout(), deal.first());
    let available = available(settings, first);
    assert_eq!(layout.mine_count(), settings.mines());
    assert!(layout.mines().all(|mine| available.contains(&mine)), "a mine is in the opening");
    let top = if deal.dealer() == DealerKind::Repair { Rule::Overlap } else { Rule::Enumeration };
    assert!(Play::new(layout, first).close(top), "{settings:?} from {first} needs a guess");
}

fn deals(settings: &Settings, seeds: u32) -> impl Iterator<Item = Deal> {
    let mut dealer = Dealer::new(settings);
    (0..seeds).map(move |seed| dealer.deal(seed, settings.board().centre()).unwrap())
}

#[test]
fn dense_fields_of_every_grid_and_shape_pass_an_independent_solver() {
    let mut requests = vec![settings(9, 9, 35), settings(60, 3, 81), settings(4, 300, 360)];
    requests.extend([130, 170, 200, 216].map(|mines| settings(30, 16, mines)));
    for &grid in Grid::ALL {
        requests
            .extend([99, 170].map(|mines| settings_on(grid, Shape::Rectangle, [30, 16, mines])));
        if grid != Grid::Wrap {
            requests.push(settings_on(grid, Shape::Heart, [21, 21, 100]));
            requests.extend(
                [15, 20, 21].map(|side| settings_on(grid, Shape::Star, [side, side, 2 * side])),
            );
        }
    }
    for settings in &requests {
        // Every seed has to deal; the slow solver checks a few.
        deals(settings, 40).step_by(10).for_each(|deal| assert_sound(&deal));
    }
}

#[test]
fn a_star_tip_that_touches_nothing_is_dealt_too() {
    let mut tried = 0;
    for side in 9..24 {
        let star = settings_on(Grid::Orthogonal, Shape::Star, [side, side, side * side / 10]);
        let board = star.board();
        if let Some(tip) = board.cells().find(|&cell| board.neighbours(cell).len() == 0) {
            tried += 1;
            deals(&star, 10).for_each(|deal| assert_sound(&deal));
            // From the tip nothing can be learnt, and the dealer has to say so.
            assert!(tried > 1 || matches!(star.deal(tip), Err(DealError::Exhausted { .. })));
        }
    }
    assert!(tried > 0);
}

#[test]
fn any_settings_give_a_sound_field_or_an_error() {
    let mut repaired = 0;
    for seed in 0..300 {
        let (settings, first) = random_settings(seed, 16, 50);
        // Refusals take a while, and narrow boards that wrap have hardly any field.
        if settings.width().min(settings.height()) > 4 && settings.shape() != Shape::Star {
            let deal = settings.deal(first).unwrap_or_else(|error| panic!("{settings:?}: {error}"));
            repaired += u32::from(deal.dealer() == DealerKind::Repair);
            assert_sound(&deal);
        }
    }
    assert!(repaired > 30, "{repaired}");
}

#[test]
fn settings_without_any_field_end_in_an_error() {
    // Round a ring three cells wide, the cells of a row all look alike.
    let error = settings_on(Grid::Wrap, Shape::Rectangle, [3, 60, 20]).deal(Cell::new(90));
    assert!(matches!(error, Err(DealError::Exhausted { repaired: true, .. })));
}

#[test]
fn up_to_35_percent_the_rim_and_the_neighbours_of_mines_are_as_dense_as_the_field() {
    for mines in [120, 144, 168] {
        let settings = settings(30, 16, mines);
        let board = settings.board();
        let rim: Vec<Cell> =
            board.cells().filter(|&cell| board.neighbours(cell).len() < 8).collect();
        let (mut on_rim, mut by_mine) = (Vec::new(), Vec::new());
        for layout in deals(&settings, 200).map(Deal::into_layout) {
            on_rim.extend(rim.iter().map(|&cell| layout.is_mine(cell)));
            let neighbours = layout.mines().flat_map(|mine| board.neighbours(mine));
            by_mine.extend(neighbours.map(|cell| layout.is_mine(cell)));
        }
        for sample in [on_rim, by_mine] {
            let density = sample.iter().filter(|&&mine| mine).count() as f64 / sample.len() as f64;
            let ratio = density / (f64::from(mines) / 480.0);
            assert!((0.93..1.07).contains(&ratio), "{mines} mines: {ratio}");
        }
    }
}

#[test]
fn every_row_and_column_of_a_large_field_gets_its_share() {
    let settings = settings(51, 50, 500);
    let (mut rows, mut cols) = ([0; 50], [0; 51]);
    for layout in deals(&settings, 200).map(Deal::into_layout) {
        for (row, col) in layout.mines().filter_map(|mine| layout.board().row_col(mine)) {
            rows[row as usize] += 1;
            cols[col as usize] += 1;
        }
    }
    for line in [&rows[..], &cols[..]] {
        let share = 200 * 500 / line.len();
        assert!(
            line.iter().all(|&mines: &usize| mines.abs_diff(share) < share * 15 / 100),
            "{line:?}"
        );
    }
}

#[test]
fn a_million_cells_are_dealt_on_a_small_stack() {
    let deal_and_grade = || {
        for request in
            [settings(1000, 1000, 200_000), settings(1000, 1000, 1), settings(200, 200, 18_000)]
        {
            let deal = request.deal(request.board().centre()).unwrap();
            assert_eq!(deal.dealer(), DealerKind::Repair);
            assert_eq!(deal.layout().mine_count(), request.mines());
            assert!(deal.layout().grade(deal.first()).unwrap() <= Grade::Medium);
        }
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(deal_and_grade)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn the_far_rooms_of_a_mask_are_not_filled_with_mines() {
    let settings = chain_of_rooms(12, 40);
    let (mut dealer, board) = (Dealer::new(&settings), settings.board());
    for seed in 0..200 {
        let layout = dealer.deal(seed, settings.usual_first()).unwrap().into_layout();
        let mut by_room = [0; 12];
        layout.mines().for_each(|mine| by_room[(mine.number() % board.width() / 5) as usize] += 1);
        assert!(by_room.iter().all(|&mines| mines < 14), "{layout}");
    }
}
