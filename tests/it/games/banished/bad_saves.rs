//! Saves that are cut, changed or made to do harm.

use tilescope::ErrorKind;

use super::{SAVE, open_save, text_of};
use crate::makers::banished::container::{file, lzf, pack};
use crate::makers::banished::stream::Stream;
use crate::makers::banished::{Part, SavedTown, early_hamlet, hamlet};
use crate::support::refusal;

fn with_state(state: &[u8]) -> Vec<u8> {
    hamlet(16).file_of(&hamlet(16).label(), state)
}

/// `bytes` with the first run of `old` numbers overwritten by `new` ones.
fn replaced(mut bytes: Vec<u8>, old: &[i32], new: &[i32]) -> Vec<u8> {
    let [old, new] = [old, new].map(|numbers| Stream::default().ints(numbers).bytes.clone());
    let at = bytes.windows(old.len()).position(|run| run == old).expect("the numbers are there");
    bytes[at..at + new.len()].copy_from_slice(&new);
    bytes
}

#[test]
fn a_cut_file_is_truncated_and_a_changed_one_fails_its_checksum() {
    let mut bytes = hamlet(16).file();
    for length in [8, 30, 100, bytes.len() - 1] {
        let message = refusal(open_save(bytes[..length].to_vec()));
        assert!(message.starts_with(SAVE) && message.contains("truncated"), "{message}");
    }
    bytes[200] ^= 1;
    assert!(refusal(open_save(bytes)).contains("checksum"));
}

#[test]
fn another_games_sav_is_not_claimed() {
    let mut almost = early_hamlet().file();
    almost[16] = 2;
    assert_eq!(open_save(almost).err().unwrap().kind(), ErrorKind::Unrecognised);
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    // Every chunk is the same few bytes.
    let (count, zeros) = (20_000, lzf(&[0; 32_768]));
    let mut part = Stream::default();
    part.list(&vec![(); count], |out, ()| {
        out.ints(&[4 + 8 * count as i32]).shorts(&[zeros.len() as i16, i16::MIN])
    });
    let error = open_save(file(2, &pack(&hamlet(16).label()), &part.raw(&zeros).bytes)).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
    assert!(error.to_string().contains("would expand to 655360000"), "{error}");
}

#[test]
fn a_chunk_must_expand_to_its_length_from_its_own_bytes() {
    for (packed, length) in [(&[0, 7][..], 2), (&[0, 7, 0x20, 1], 4), (&[0, 7, 0xE0], 10), (&[5, 7], 6)] {
        let mut part = Stream::default();
        part.ints(&[1, 12]).shorts(&[packed.len() as i16, length]).raw(packed);
        let message = refusal(open_save(file(1, &pack(&hamlet(16).label()), &part.bytes)));
        assert!(message.contains("chunk 0 does not expand"), "{message}");
    }
}

#[test]
fn the_maps_side_is_checked_before_it_is_believed() {
    let header = |n: i32| [2 * n, n, 32, 33, 2 * n + 1, 1089, (2 * n + 1).pow(2)];
    let sized = |n| refusal(open_save(with_state(&replaced(hamlet(16).state(), &header(16), &header(n)))));
    assert!(sized(20_000).contains("the limit is 4096"));
    assert!(sized(4000).contains("the terrain block: truncated"));
    assert!(sized(8).contains("256 cells in rows of 16, but the terrain's side is 8"));
}

#[test]
fn a_lesser_part_that_is_damaged_is_left_out_with_a_warning() {
    let mut town = hamlet(16);
    town.add("Citizen", vec![Part::Other("CitizenComponent", vec![0; 12])]);
    let state = replaced(town.state(), &[12, 0, 0, 500], &[9999]);
    let document = open_save(town.file_of(b"no label", &state)).unwrap();
    let warnings: Vec<&str> =
        document.diagnostics.iter().filter_map(|each| each.message.split(':').next()).collect();
    assert_eq!(
        warnings[..3],
        [
            "Could not read the list of mods",
            "Could not read 1 of the objects",
            "Could not read the town's stock"
        ]
    );
    assert_eq!(text_of(&document, "population"), "2");
}

#[test]
fn entities_that_share_one_long_list_are_refused() {
    let mut town = SavedTown::meadow(2);
    town.add("StorageBarn", vec![Part::Storage(vec![("Fish", 1); 3000])]);
    let mut others = Stream::default();
    // The barn's one component is the first object after the two entities.
    others.written.insert(2);
    for id in 100..200 {
        others.pointer(id, "ComponentEntity", |out| {
            out.block(0, |out| out.ints(&[-1, 1]).pointer(2, "StorageComponent", |out| out))
        });
    }
    town.add("Shell", vec![Part::Other("ShellComponent", others.bytes)]);
    assert!(refusal(open_save(town.file())).contains("the objects: they overlap"));
}
