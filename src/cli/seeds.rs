//! `seeds`.

use std::io::{self, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::args::{RankArgs, SetArgs};
use super::terminal::{print, say};
use crate::document::Progress;
use crate::error::{Error, ErrorKind, Result};
use crate::games;
use crate::input::Source;
use crate::query::{Hit, Outcome, Podium, SeedSearch};
use crate::report::json;

#[derive(Args)]
#[command(after_help = facts_help())]
pub struct SeedsArgs {
    /// A generator address; it needs no seed
    address: String,
    /// The seeds to try; B is included
    #[arg(long, value_name = "A..B", value_parser = range)]
    range: RangeInclusive<u32>,
    /// Facts compared with values, joined by and, or, not and brackets
    #[arg(long = "where", value_name = "EXPR")]
    condition: Option<String>,
    #[command(flatten)]
    ranking: RankArgs,
    /// Make each match's map and print all of its facts, even if the condition needs only early ones
    #[arg(long)]
    all_facts: bool,
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    set: SetArgs,
}

fn facts_help() -> String {
    let mut help = String::new();
    for (_, generator) in games::generators() {
        help += &format!(
            "Facts of `{}:` (* early: tested before the map is made, so very fast):\n",
            generator.scheme()
        );
        for criterion in generator.criteria() {
            help += &format!(
                "{} {:<28}{}\n",
                if criterion.early { " *" } else { "  " },
                criterion.id,
                criterion.about
            );
        }
    }
    help
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let seed = |text: &str| text.trim().parse().map_err(|_| "write two whole numbers, such as 1..1000");
    Ok(seed(first)?..=seed(last)?)
}

pub fn run(args: &SeedsArgs) -> Result<()> {
    let (rank, limit) = (args.ranking.rank(), args.ranking.limit.unwrap_or(usize::MAX));
    let address = games::address_of(&Source::parse(&args.address))?;
    let search = SeedSearch::new(
        &address,
        &args.set.settings(),
        args.range.clone(),
        args.condition.as_deref(),
        rank.as_ref(),
    );
    let mut search = search.map_err(|error| error.quoting(args.condition.as_deref().unwrap_or_default()))?;
    search.makes_maps |= args.all_facts;
    if !search.makes_maps {
        say(
            "note: the condition needs no map, so only the early facts are printed; --all-facts gives the rest",
        );
    }

    let mut podium = Podium::new(rank.clone(), limit);
    let (mut outcome, mut printed) = (None, 0);
    print(|out| {
        let mut written = Ok(());
        outcome = (limit > 0).then(|| {
            with_bar(&search, args.jobs, |hit, bar| {
                if rank.is_some() {
                    podium.offer(Hit { thumbnail: None, ..hit });
                    return ControlFlow::Continue(());
                }
                (written, printed) =
                    (bar.suspend(|| write_hit(out, &hit).and_then(|()| out.flush())), printed + 1);
                if written.is_ok() && printed < limit {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
        });
        written.and_then(|()| podium.hits.iter().try_for_each(|hit| write_hit(out, hit)))
    })?;
    match outcome {
        Some(Outcome { error: Some(error), .. }) => Err(error),
        Some(Outcome { stopped_at: Some(seed), .. }) => {
            Err(Error::new(ErrorKind::Cancelled, "stopped; what was found has been printed")
                .hint(format!("To go on, use --range {seed}..{}.", args.range.end())))
        }
        _ => Ok(()),
    }
}

fn write_hit(out: &mut dyn Write, hit: &Hit) -> io::Result<()> {
    let mut line = serde_json::json!({"seed": hit.seed});
    hit.facts.iter().for_each(|fact| line[fact.id] = serde_json::json!(fact.value));
    writeln!(out, "{}", json::text(&line, false))
}

/// Runs the search under a progress bar, until it ends or Ctrl-C is pressed.
fn with_bar(
    search: &SeedSearch,
    jobs: Option<u16>,
    mut found: impl FnMut(Hit, &ProgressBar) -> ControlFlow<()>,
) -> Outcome {
    let progress = Progress::default();
    let interrupted = progress.clone();
    // Without the handler Ctrl-C still stops the search; it only loses a ranking.
    ctrlc::set_handler(move || interrupted.cancel()).ok();
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} seeds, {msg} found, {eta} left");
    let bar = ProgressBar::new(search.seed_count())
        .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        .with_message("0");
    let jobs = jobs.map_or_else(rayon::current_num_threads, usize::from);
    let mut count = 0_u64;
    std::thread::scope(|scope| {
        let ticker = scope.spawn(|| {
            while !bar.is_finished() {
                bar.set_position(progress.status().done);
                std::thread::park_timeout(Duration::from_millis(200));
            }
        });
        let outcome = search.run(jobs, &progress, |hit| {
            count += 1;
            bar.set_message(count.to_string());
            found(hit, &bar)
        });
        bar.finish_and_clear();
        ticker.thread().unpark();
        outcome
    })
}
