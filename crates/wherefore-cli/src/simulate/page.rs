//! The summary as one page, with charts. It loads nothing and runs no script.

use super::run::Sample;
use super::summary::Summary;

const STYLE: &str = include_str!("page.css");
/// The plotted area of a chart, in its own units.
const WIDTH: f64 = 300.0;
const HEIGHT: f64 = 120.0;
/// The most runs that are drawn faintly behind the mean, and whose stories are told.
const SHOWN: usize = 20;

type Measure = fn(&Sample) -> f64;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn write(summary: &Summary<'_>) -> String {
    let title = escaped(&summary.arguments.world.path.display().to_string());
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}, simulated</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>\n<p>{}</p>\n",
        summary.headline()
    );
    for (condition, seeds) in summary.expected() {
        page += &format!(
            "<p class=\"expected\"><code>{}</code> held in {}</p>\n",
            escaped(condition),
            summary.held_in(&seeds)
        );
    }
    page += "<div class=\"charts\">\n";
    page += &chart(summary, "Events a day", &[("events", |at| at.events_a_day)]);
    page += &chart(
        summary,
        "Opinions that are <span class=\"warm\">warm</span> or <span class=\"cold\">cold</span>, %",
        &[("warm", |at| 100.0 * at.warm), ("cold", |at| 100.0 * at.cold)],
    );
    page += &chart(summary, "Memory, kB", &[("events", |at| at.bytes as f64 / 1000.0)]);
    page += "</div>\n<div class=\"columns\">\n<section>\n<h2>What happened</h2>\n<table>\n<tr><th>Event<th colspan=\"2\">In a run<th>Seeds\n";
    let most = summary.kinds.first().map_or(1.0, |kind| kind.mean);
    for kind in &summary.kinds {
        let bar = format!("<div class=\"bar\" style=\"width: {:.1}%\"></div>", 100.0 * kind.mean / most);
        page += &format!(
            "<tr><td>{}<td class=\"figure\">{:.1}<td class=\"wide\">{bar}<td class=\"figure\">{}\n",
            escaped(&kind.kind),
            kind.mean,
            kind.seeds
        );
    }
    page += "</table>\n";
    page += &list("Never used", summary.unused.iter());
    page += &list("Warnings", summary.warnings());
    page += "</section>\n<section>\n<h2>The best story of each seed</h2>\n";
    for (seed, story) in summary.stories().into_iter().take(SHOWN) {
        page += &format!(
            "<h3>{} <small>seed {seed}</small></h3>\n<p>{}</p>\n",
            escaped(&story.title),
            escaped(&story.text)
        );
    }
    page + "</section>\n</div>\n</html>\n"
}

fn list<'a>(heading: &str, items: impl Iterator<Item = &'a String>) -> String {
    let items: String = items.map(|item| format!("<li><code>{}</code>\n", escaped(item))).collect();
    if items.is_empty() { items } else { format!("<h2>{heading}</h2>\n<ul>\n{items}</ul>\n") }
}

/// The next number up that is 1, 2 or 5 times a power of ten.
fn round_up(value: f64) -> f64 {
    let power = 10_f64.powf(value.max(1.0).log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|step| step * power).find(|top| *top >= value).unwrap_or(10.0 * power)
}

/// Each run faintly, and their mean over them. Each series has a class of the style sheet.
fn chart(summary: &Summary<'_>, caption: &str, series: &[(&str, Measure)]) -> String {
    let (runs, days) = (&summary.runs, summary.arguments.days);
    let values = series.iter().flat_map(|(_, measure)| runs.iter().flat_map(|run| &run.samples).map(measure));
    let top = round_up(values.fold(0.0, f64::max));
    let mut svg = format!(
        "<figure><figcaption>{caption}</figcaption>\n<svg viewBox=\"-42 -8 {} {}\" role=\"img\">\n",
        WIDTH + 50.0,
        HEIGHT + 28.0
    );
    for share in [0.0, 0.5, 1.0] {
        let y = HEIGHT * (1.0 - share);
        svg += &format!(
            "<path class=\"grid\" d=\"M0 {y}H{WIDTH}\"/><text x=\"-5\" y=\"{}\" text-anchor=\"end\">{}</text>\n",
            y + 3.0,
            top * share
        );
    }
    svg += &format!(
        "<text y=\"{0}\">day 0</text><text x=\"{WIDTH}\" y=\"{0}\" text-anchor=\"end\">day {days}</text>\n",
        HEIGHT + 15.0
    );
    let line = |class: &str, value: &dyn Fn(usize) -> f64| {
        let point = |(position, at): (usize, &Sample)| {
            format!("{:.1},{:.1} ", WIDTH * f64::from(at.day) / f64::from(days), HEIGHT * (1.0 - value(position) / top))
        };
        format!(
            "<polyline class=\"{class}\" points=\"{}\"/>\n",
            runs[0].samples.iter().enumerate().map(point).collect::<String>()
        )
    };
    for (class, measure) in series {
        svg.extend(
            runs.iter()
                .take(SHOWN)
                .map(|run| line(&format!("{class} faint"), &|position| measure(&run.samples[position]))),
        );
        svg += &line(class, &|position| {
            runs.iter().map(|run| measure(&run.samples[position])).sum::<f64>() / runs.len() as f64
        });
    }
    svg + "</svg></figure>\n"
}
