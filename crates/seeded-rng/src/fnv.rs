/// The 32-bit FNV-1a hash of the text's UTF-8: a seed from a name or a date.
pub fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(2_166_136_261, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619))
}

#[cfg(test)]
mod tests {
    use super::fnv1a;

    #[test]
    fn gives_the_test_values_of_the_fnv_authors() {
        assert_eq!(["", "a", "foobar"].map(fnv1a), [0x811c_9dc5, 0xe40c_292c, 0xbf9c_f968]);
    }
}
