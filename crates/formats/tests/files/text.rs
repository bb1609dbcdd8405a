use asobi_formats::{MAX_FILE_BYTES, ReadError, Syntax, decode_text};

use crate::{fleet, read};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_reads_the_same() {
    for &syntax in Syntax::ALL {
        let clean = syntax.write_pretty(&fleet()).unwrap();
        for line_end in ["\n", "\r\n", "\r", "\n\n", " \r\n \r\n"] {
            for (start, end) in [("", ""), ("\u{feff}", ""), ("\u{feff}\n", "\n\x1a")] {
                let text = format!("{start}{}{end}", clean.replace('\n', line_end));
                let (little, big) =
                    (utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes));
                let files = [text.as_bytes(), &little, &big];
                for file in files.into_iter().take(if start.is_empty() { 1 } else { 3 }) {
                    assert_eq!(read(file, Some(syntax)), Ok(fleet()), "{text:?}");
                    assert_eq!(read(file, None), Ok(fleet()), "{text:?}");
                }
            }
        }
    }
}

#[test]
fn text_pasted_from_a_chat_or_a_page_reads_the_same() {
    for &syntax in Syntax::ALL {
        let clean = syntax.write_pretty(&fleet()).unwrap();
        for text in [format!("\n```{syntax}\n{clean}```\n"), clean.replace(' ', "\u{a0}")] {
            assert_eq!(read(&text, None), Ok(fleet()), "{text}");
        }
    }
}

#[test]
fn what_is_not_text_is_named() {
    assert_eq!(decode_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(ReadError::Binary));
    assert_eq!(decode_text(&[0; 64]), Err(ReadError::Binary));
    let message = |bytes: &[u8]| decode_text(bytes).unwrap_err().to_string();
    let advice =
        "the text is not valid UTF-8 or UTF-16; save the file as UTF-8 (in Excel, as CSV UTF-8)";
    assert_eq!(message(b"a: 1\r\nb: caf\xe9"), format!("line 2, column 7: {advice}"));
    assert_eq!(message(b"\xff\xfea\0b"), format!("line 1, column 2: {advice}"));
    assert_eq!(message(b"\xfe\xff\0a\xd8\0\0b"), format!("line 1, column 2: {advice}"));
    assert_eq!(decode_text("a\u{fffd}".as_bytes()).as_deref(), Ok("a\u{fffd}"));
    for unmarked_or_utf32 in [&b"a\0:\0"[..], b"\0a\0:", b"\xff\xfe\0\0a\0\0\0"] {
        assert!(message(unmarked_or_utf32).contains("UTF-8, or UTF-16 with a byte order mark"));
    }
    assert_eq!(decode_text("\u{feff}a\r\nb").as_deref(), Ok("a\nb"));
    assert_eq!(
        message(&vec![b' '; MAX_FILE_BYTES + 1]),
        "the file is larger than the limit of 16 MiB"
    );
    assert_eq!(read("\u{feff} \r\n", None), Err(ReadError::Empty));
}
