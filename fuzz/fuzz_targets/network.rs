//! Tables, workbooks and graph files, in any encoding. A refused import must change nothing.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (file, mut world) = (tempfile::NamedTempFile::new().unwrap(), wherefore_fuzz::START.clone());
    std::fs::write(&file, bytes).unwrap();
    if wherefore_io::import(&mut world, &file, None).is_err() {
        assert_eq!(world.hash(), wherefore_fuzz::START.hash());
    }
});
