//! `seeds`.

use std::io::{self, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::args::{RankArgs, SetArgs};
use super::terminal::{print, say};
use crate::document::{Progress, typed_seed};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Generator, Known};
use crate::games;
use crate::input::{Address, Source};
use crate::query::{Detail, Goal, Hit, SeedSearch, SharedStanding, wishes};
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
    /// Add one of the wishes below to the condition; may be repeated
    #[arg(long, value_name = "ID[=N]")]
    wish: Vec<String>,
    #[command(flatten)]
    ranking: RankArgs,
    /// Estimate every seed, and make only the promising maps: much faster, but it may miss a good seed
    #[arg(long)]
    screen: bool,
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
        let scheme = generator.scheme();
        help += &format!("Facts of `{scheme}:` (* early, so very fast; ~ estimated by --screen):\n");
        for criterion in generator.criteria() {
            let sign = match criterion.known {
                Known::Early => '*',
                Known::Estimated { .. } => '~',
                Known::Late => ' ',
            };
            help += &format!(" {sign} {:<28}{}\n", criterion.id, criterion.about);
        }
        help += &format!("\nWishes of `{scheme}:`\n");
        for wish in generator.wishes() {
            help +=
                &format!("   {:<28}{}: {}\n", wish.id, wish.title, wishes::with("", wish, Some(wish.usual)));
        }
    }
    help
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let seed = |text| typed_seed(text).ok_or("write two whole numbers, such as 1..1000");
    Ok(seed(first)?..=seed(last)?)
}

pub fn run(args: &SeedsArgs) -> Result<()> {
    let search = prepare(args, &games::address_of(&Source::parse(&args.address))?)?;
    let limit = args.ranking.limit.unwrap_or(usize::MAX);
    if limit == 0 {
        return Ok(());
    }
    notes(args, &search).iter().for_each(|note| say(format!("note: {note}")));

    let progress = Progress::default();
    let interrupted = progress.clone();
    // Without the handler Ctrl-C still stops the search; it only loses a ranking.
    ctrlc::set_handler(move || interrupted.cancel()).ok();
    let jobs = args.jobs.map_or_else(rayon::current_num_threads, usize::from);
    let (standing, mut ended) = (SharedStanding::default(), Ok(()));
    print(|out| {
        let mut written = Ok(());
        ended = with_bar(&search, &standing, |bar| {
            if search.rank.is_some() {
                return search.find_best(
                    &standing,
                    Goal { seeds: search.seed_count(), wanted: limit, kept: limit },
                    jobs,
                    &progress,
                );
            }
            search.run(jobs, &progress, |_, hit| {
                let mut standing = standing.lock();
                standing.tried += 1;
                standing.settled += 1;
                let Some(hit) = hit else { return ControlFlow::Continue(()) };
                standing.found += 1;
                written = bar.suspend(|| write_hit(out, &hit).and_then(|()| out.flush()));
                let goes_on = written.is_ok() && standing.found < limit as u64;
                if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })
        });
        written.and_then(|()| standing.lock().hits.iter().try_for_each(|hit| write_hit(out, hit)))
    })?;
    ended.map_err(|error| match error.kind() {
        ErrorKind::Cancelled => {
            let next = u64::from(*args.range.start()) + standing.lock().settled;
            Error::new(ErrorKind::Cancelled, "stopped; what was found has been printed")
                .hint(format!("To go on, use --range {next}..{}.", args.range.end()))
        }
        _ => error,
    })
}

fn prepare(args: &SeedsArgs, address: &Address) -> Result<SeedSearch> {
    let mut condition = args.condition.clone();
    for (_, generator) in games::generators().filter(|(_, generator)| generator.scheme() == address.scheme) {
        for wish in &args.wish {
            condition = Some(with_wish(&condition.unwrap_or_default(), generator, wish)?);
        }
    }
    let (settings, rank) = (args.set.settings(), args.ranking.rank());
    let mut search =
        SeedSearch::new(address, &settings, args.range.clone(), condition.as_deref(), rank.as_ref())
            .map_err(|error| error.quoting(condition.as_deref().unwrap_or_default()))?;
    search.screens = args.screen;
    if args.all_facts {
        search.detail = Detail::AllFacts;
    }
    Ok(search)
}

fn with_wish(condition: &str, generator: &dyn Generator, typed: &str) -> Result<String> {
    let (id, amount) = typed.split_once('=').map_or((typed, None), |(id, amount)| (id, Some(amount.trim())));
    let wish = generator.wishes().iter().find(|wish| wish.id.eq_ignore_ascii_case(id.trim()));
    let wish =
        wish.ok_or_else(|| Error::unknown("wish", id, generator.wishes().iter().map(|wish| wish.id)))?;
    let amount = amount.map_or(Ok(wish.usual), |amount| {
        amount.parse().map_err(|_| Error::usage(format!("`{id}` takes a whole number, not `{amount}`")))
    })?;
    Ok(wishes::with(condition, wish, Some(amount)))
}

fn notes(args: &SeedsArgs, search: &SeedSearch) -> Vec<String> {
    let mut notes = Vec::new();
    if search.detail == Detail::EarlyFacts {
        notes.push(
            "the condition needs no map, so only the early facts are printed; --all-facts gives the rest"
                .into(),
        );
    }
    if args.screen {
        notes.extend(search.unscreened().iter().map(|fact| {
            format!("`{}` cannot be estimated well, so it rules out no seed before its map is made", fact.id)
        }));
    }
    if search.estimated_rank().is_some() && args.ranking.limit.is_none() {
        notes.push("without --limit, the map of every seed that may match is made".into());
    }
    notes
}

fn write_hit(out: &mut dyn Write, hit: &Hit) -> io::Result<()> {
    let mut line = serde_json::json!({"seed": hit.seed});
    hit.facts.iter().for_each(|fact| line[fact.id] = serde_json::json!(fact.value));
    writeln!(out, "{}", json::text(&line, false))
}

/// Shows the standing in a progress bar while `work` runs.
fn with_bar<T>(search: &SeedSearch, standing: &SharedStanding, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} seeds, {msg}, {eta} left");
    let bar = ProgressBar::new(search.seed_count()).with_style(style.unwrap_or(ProgressStyle::default_bar()));
    std::thread::scope(|scope| {
        let ticker = scope.spawn(|| {
            while !bar.is_finished() {
                let (tried, found) = {
                    let standing = standing.lock();
                    (standing.tried, standing.found)
                };
                bar.set_position(tried);
                bar.set_message(format!("{found} found"));
                std::thread::park_timeout(Duration::from_millis(200));
            }
        });
        let ended = work(&bar);
        bar.finish_and_clear();
        ticker.thread().unpark();
        ended
    })
}
