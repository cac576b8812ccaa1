//! AmigaGuide markup. Whatever is read must lay out.
#![no_main]

use coverdisk_guide::Guide;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let Ok(guide) = Guide::parse(source) else { return };
    for page in guide.pages() {
        assert!(guide.find(page.name).is_some());
        for columns in [1, 7, 72] {
            page.rows(columns);
        }
    }
});
