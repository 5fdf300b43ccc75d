#![no_main]

use std::sync::LazyLock;

use tilescope::Map;

static DEMO: LazyLock<Map> = LazyLock::new(|| Map::open("demo:civ1").expect("the demo opens"));

libfuzzer_sys::fuzz_target!(|text: &str| {
    DEMO.find(text).ok();
    // Addresses and edits are typed text too.
    if let tilescope::input::Source::Address(address) = tilescope::input::Source::parse(text) {
        address.pairs().ok();
    }
    text.parse::<tilescope::document::Plan>().ok();
});
