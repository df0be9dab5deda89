//! Writes bytes as printable ASCII that gzips nearly as well as the bytes themselves.
//!
//! gzip finds repeats of whole bytes. Base64 hides them, and hex halves how far back gzip can see.
//! Here each of the commonest bytes is one character and each of the rest is two. `unpack.ts` reads it.

use std::cmp::Reverse;

/// The character of rank 0. Starting here leaves out `"`, and the `!` of `<!--`.
const FIRST: u8 = b'#';
/// How many ranks take one character. The two characters after them begin the pairs.
const SINGLES: u8 = 90;

/// The text, and the 256 byte values from commonest to rarest.
pub fn pack(bytes: &[u8]) -> (String, Vec<u8>) {
    let mut counts = [0_usize; 256];
    bytes.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    let mut by_rank: Vec<u8> = (0..=255).collect();
    by_rank.sort_by_key(|&byte| Reverse(counts[usize::from(byte)]));
    let mut ranks = [0; 256];
    (0..=255).zip(&by_rank).for_each(|(rank, &byte)| ranks[usize::from(byte)] = rank);

    let mut text = String::new();
    for rank in bytes.iter().map(|&byte| ranks[usize::from(byte)]) {
        if rank >= SINGLES {
            text.push(char::from(FIRST + SINGLES + rank / SINGLES - 1));
        }
        text.push(char::from(FIRST + rank % SINGLES));
    }
    (text, by_rank)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_commonest_byte_is_the_first_character() {
        let (text, by_rank) = pack(&[7, 200, 200, 7, 200]);
        assert_eq!((&*text, &by_rank[..3]), ("$##$#", &[200, 7, 0][..]));
    }

    #[test]
    fn every_byte_is_printable_and_the_rare_ones_are_pairs() {
        let (text, _) = pack(&(0..=255).collect::<Vec<u8>>());
        assert!(text.bytes().all(|letter| (b'#'..=b'~').contains(&letter)));
        assert_eq!(
            (text.len(), &text[89..92], &text[text.len() - 2..]),
            (90 + 2 * 166, "|}#", "~n")
        );
    }
}
