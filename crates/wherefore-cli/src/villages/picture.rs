//! The first village as SVG: each place is a circle, with those who hunt there most inside it.

use super::land::PLACES;
use super::measures::Society;
use super::simulation::Simulation;
use super::village::REMEMBERED_DAYS;

const CELL: usize = 170;
const MARGIN: usize = 70;
/// Okabe and Ito's palette, which can be told apart without full colour vision.
const COLOURS: [&str; 7] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8a7f00"];

fn text(x: f64, y: f64, style: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"middle\" {style}>{words}</text>\n")
}

pub fn draw(simulation: &Simulation) -> String {
    let (village, days) = (&simulation.villages[0], (simulation.day as usize).min(REMEMBERED_DAYS));
    let society = Society::of(village, simulation.day);
    let (width, height) = (4 * CELL, 4 * CELL + MARGIN);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\">\n"
    );
    svg += "<rect width=\"100%\" height=\"100%\" fill=\"#fbfaf7\"/>\n";
    svg += &text(
        width as f64 / 2.0,
        28.0,
        "font-size=\"18\"",
        &format!("Where each villager hunted most in the last {days} days"),
    );
    svg += &text(
        width as f64 / 2.0,
        50.0,
        "font-size=\"13\" fill=\"#555\"",
        "A letter marks a pack, W a lone wolf, and a grey dot anyone else.",
    );

    let favourite = |person: usize| {
        (0..PLACES).max_by_key(|place| {
            village.trails[person][..days].iter().filter(|went| usize::from(**went) == *place).count()
        })
    };
    for (place, entity) in village.places.iter().enumerate() {
        let (x, y) = ((place % 4 * CELL + CELL / 2) as f64, (place / 4 * CELL + CELL / 2 + MARGIN - 10) as f64);
        svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"66\" fill=\"#eef0e6\" stroke=\"#c9cdbb\"/>\n");
        svg += &text(
            x,
            y + 82.0,
            "font-size=\"13\" fill=\"#333\"",
            simulation.world.profile(*entity).map_or("", |profile| profile.name),
        );
        let regulars: Vec<usize> =
            (0..village.people.len()).filter(|person| favourite(*person) == Some(place)).collect();
        let spacing = (54.0 / (regulars.len() as f64).sqrt()).min(12.0);
        for (seat, person) in regulars.into_iter().enumerate() {
            // Seeds in a sunflower: each turns by the golden angle.
            let (angle, distance) = (seat as f64 * 2.399_963, spacing * (seat as f64 + 0.5).sqrt());
            let (x, y) = (x + distance * angle.cos(), y + distance * angle.sin());
            let (colour, letter) = match society.packs.iter().position(|pack| pack.contains(&person)) {
                Some(pack) => (COLOURS[pack % COLOURS.len()], char::from(b'A' + (pack % 22) as u8).to_string()),
                None if society.lone_wolves.contains(&person) => ("#111", "W".to_owned()),
                None => ("#b5b5b0", String::new()),
            };
            svg += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{:.1}\" fill=\"{colour}\"/>\n", spacing * 0.72);
            svg += &text(x, y + spacing * 0.3, &format!("font-size=\"{:.1}\" fill=\"#fff\"", spacing * 0.85), &letter);
        }
    }
    svg + "</svg>\n"
}
