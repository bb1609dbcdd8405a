//! One game of 8×8 with 10 mines, written in each form of replay. The fuzzer starts from these too.

pub(crate) const ROWS: [&str; 8] = [
    "*.*.....", "........", "........", "........", "........", "........", "........", "********",
];
const BBBV: u8 = 2;
const NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

/// Milliseconds, a code from 1 as in `NAMES`, and pixels.
pub(crate) type Event = (u32, u8, u16, u16);

/// An event every 100 ms for each word such as `lc@3,0`, which gives a row and a column. A word without
/// them stays where the last one was.
pub(crate) fn events(script: &str) -> Vec<Event> {
    let mut place = (0, 0);
    let event = |(word, count): (&str, u32)| {
        let code = NAMES.iter().position(|name| word.starts_with(name)).unwrap() as u8 + 1;
        if let Some((row, col)) = word.split_once('@').and_then(|(_, at)| at.split_once(',')) {
            place = (col.parse::<u16>().unwrap() * 16 + 8, row.parse::<u16>().unwrap() * 16 + 8);
        }
        (100 * count, code, place.0, place.1)
    };
    script.split(' ').zip(0..).map(event).collect()
}

/// Opens the middle, wastes a click, flags a mine, and chords the last cell open.
pub(crate) const WIN: &str = "lc@3,0 lr lc lr mv@0,0 rc rr mv@1,0 rc lc lr";

fn mines() -> impl Iterator<Item = (u8, u8)> {
    (0..)
        .zip(ROWS)
        .flat_map(|(row, line)| line.match_indices('*').map(move |(col, _)| (row, col as u8)))
}

fn be(number: impl Into<i64>, bytes: usize) -> Vec<u8> {
    number.into().to_be_bytes()[8 - bytes..].to_vec()
}

pub(crate) fn evf(version: u8, events: &[Event]) -> Vec<u8> {
    let mut file = vec![version, 0x80, 0, 8, 8, 0, 10, 16, 0, 0, 0, BBBV];
    file.extend(vec![0; if version == 4 { 4 + 18 + 4 + 2 } else { 3 + 8 }]);
    file.extend(
        ROWS.map(|row| row.bytes().fold(0, |bits, sign| bits << 1 | u8::from(sign == b'*'))),
    );
    let mut last = (0, 0, 0);
    file.extend(vec![0; if version == 4 { 2 } else { 0 }]);
    for &(millis, code, x, y) in events {
        let (x, y) = (i32::from(x), i32::from(y));
        file.extend(match version {
            4 => [
                be(255, 1),
                be(millis - last.0, 2),
                vec![code, 0],
                be(x - last.1, 2),
                be(y - last.2, 2),
            ]
            .concat(),
            _ => [vec![code], be(millis, 3), be(x, 2), be(y, 2)].concat(),
        });
        last = (millis, x, y);
    }
    file.extend(if version == 4 { vec![82, 0, 0, 0, 1, 7] } else { vec![0; 33] });
    file
}

pub(crate) fn rmv(version: u8, events: &[Event]) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let mut list = Vec::new();
    for &(millis, code, x, y) in &events[1..] {
        list.extend([vec![code], be(millis, 3), vec![0], be(x + left, 2), be(y + top, 2)].concat());
        list.extend(if version == 1 { vec![9, 0, 0] } else { vec![28, 0, 0] });
    }
    list.extend([16, 0, 0, 0]);
    let board =
        [0, 0, 0, 0, 8, 8, 0, 10].into_iter().chain(mines().flat_map(|(row, col)| [col, row]));
    let result = if version == 1 { format!("LEVEL:x#3BV:{BBBV}#") } else { String::new() };
    let properties = vec![0, 0, 0, 0, BBBV, 0, 16];
    let sections = [
        result.into(),
        vec![],
        vec![0, 0],
        board.collect(),
        vec![],
        properties,
        vec![],
        list,
        vec![7],
    ];
    let widths =
        if version == 1 { [2, 2, 2, 2, 2, 2, 0, 4, 2] } else { [0, 2, 2, 2, 2, 2, 2, 4, 2] };
    let mut file =
        [&b"*rmv"[..], &[0, version], &vec![0; if version == 1 { 4 } else { 6 }]].concat();
    file.extend(
        sections.iter().zip(widths).flat_map(|(section, width)| be(section.len() as u32, width)),
    );
    [file, sections.concat()].concat()
}

pub(crate) fn avf(events: &[Event]) -> Vec<u8> {
    let mut file = vec![52, 9, 9, 9, 9, 3];
    file.extend(mines().flat_map(|(row, col)| [row + 1, col + 1]));
    file.extend(format!("[x\x7f.[0|start|end|B{BBBV}T1,90]xyz").bytes());
    for &(millis, code, x, y) in events {
        let ([high, low], [x_high, x_low]) =
            (((millis / 1000 + 1) as u16).to_be_bytes(), x.to_be_bytes());
        let (kind, hundredths) =
            ([1, 3, 5, 9, 17, 33, 65][usize::from(code - 1)], (millis % 1000 / 10) as u8);
        file.extend([kind, x_high, low, x_low, hundredths, (y >> 8) as u8, high, y as u8]);
    }
    file.extend([0; 8]);
    file
}

/// `version` is the digit that ends 0.97 (5) or 2007.
pub(crate) fn mvf(version: u8, events: &[Event]) -> Vec<u8> {
    const KEY: u16 = 1234;
    let mut file = vec![0; if version == b'5' { 74 + 12 } else { 71 + 12 }];
    (file[0], file[1], file[27]) = (0x11, 0x4d, version);
    file.extend([0, BBBV, 0, BBBV, 0, 0, 0, 0, 0, 0].into_iter().filter(|_| version == b'5'));
    file.extend(
        [0, 8, 8, 0, 10].into_iter().chain(mines().flat_map(|(row, col)| [col + 1, row + 1])),
    );
    file.extend([vec![1, b'x'], be(KEY, 2), be(events.len() as u32, 3)].concat());

    let (a, b) = (f64::from(KEY).sqrt(), f64::from(KEY + 1000).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let length = if version == b'5' { 5 } else { 6 };
    let digits: String =
        numbers[..length].iter().map(|it| format!("{:08.0}", it.abs() * 1e8)).collect();
    let places = ('0'..='9').flat_map(|digit| digits.match_indices(digit).map(|(place, _)| place));
    let mut held = 0;
    for &(millis, code, x, y) in events {
        let (millis, x, y) = (u64::from(millis), u64::from(x), u64::from(y));
        held ^= [0, 4, 4, 1, 1, 2, 2][usize::from(code - 1)];
        let sample = match version {
            b'5' => held | y << 3 | x << 12 | (millis % 1000 / 10) << 21 | (millis / 1000) << 28,
            _ => held | (y + 32) << 3 | (x + 32) << 14 | millis << 25,
        };
        let stored: u64 =
            places.clone().enumerate().map(|(bit, place)| (sample >> bit & 1) << place).sum();
        file.extend(&stored.to_le_bytes()[..length]);
    }
    file
}

pub(crate) fn rawvf(events: &[Event]) -> Vec<u8> {
    let mut file = format!(
        "Width: 8\nHeight: 8\nMines: 10\nBoard:\n{}\nEvents:\n0.000 start\n",
        ROWS.join("\n")
    );
    for &(millis, code, x, y) in events {
        let (seconds, name) = (f64::from(millis) / 1000.0, NAMES[usize::from(code - 1)]);
        file += &format!("{seconds:.3} {name} 1 1 ({x} {y})\nnumber3 4 2\n");
    }
    file.into_bytes()
}

/// The win in every form, each with its extension.
pub(crate) fn all() -> [(&'static str, Vec<u8>); 8] {
    let win = &events(WIN);
    [
        ("evf", evf(3, win)),
        ("evf", evf(4, win)),
        ("rmv", rmv(1, win)),
        ("rmv", rmv(2, win)),
        ("avf", avf(win)),
        ("mvf", mvf(b'5', win)),
        ("mvf", mvf(b'7', win)),
        ("rawvf", rawvf(win)),
    ]
}
