//! What a player types: a line for each of four turns. A line that starts with a tab is a context of its own.
#![no_main]

libfuzzer_sys::fuzz_target!(|conversation: &str| {
    let world = &*wherefore_fuzz::SECOND;
    let (speaker, player) = (world.entity("a").unwrap(), world.entity("player").ok());
    let mut context = String::new();
    for line in conversation.lines().take(4) {
        context = match line.strip_prefix('\t') {
            Some(forged) => forged.to_owned(),
            None => world.say(speaker, line, player, &context).expect("no text is refused").context,
        };
    }
});
