//! Binary saves, as ironman games are saved.
//!
//! Their field names are codes whose table may not be passed on. None is needed: the few that matter are
//! learnt afresh from each file, by where they stand and by whether provinces and countries agree.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::items::{Code, CutShort, Items, Value};
use super::limits::{check_count, word};
use crate::error::{Error, Result};
use crate::games::eu4::picture::Rgb;
use crate::games::eu4::save::{Country, Dependency, Save, SavedMod, Tenure, Version, date_of_hours};

/// A real province has under twenty fields that look like tags.
const MOST_TAG_FIELDS: usize = 64;
/// Real countries' lists agree with their provinces some 20,000 times in all.
const MOST_HITS: usize = 5_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tag([u8; 3]);

impl Tag {
    fn of(value: Value) -> Option<Self> {
        let Value::Text(text) = value else { return None };
        let is_tag = |letters: &[u8; 3]| letters.iter().all(|it| it.is_ascii_alphanumeric() || *it == b'-');
        text.try_into().ok().filter(is_tag).map(Self)
    }

    fn text(self) -> String {
        word(&self.0)
    }
}

/// How far the top-level entries have been read.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    Start,
    BeforeVersion,
    BeforeFlags,
    /// This many flags in a row have been read, and the first was this.
    InFlags(usize, bool),
    BeforeProvinces,
    BeforeCountries,
    AfterCountries,
}

/// What is known so far, across the parts of a save.
#[derive(Default)]
pub struct Learner {
    stage: Stage,
    /// The codes of the version's first two numbers, which also name the two sides of a relation.
    sides: Option<[Code; 2]>,
    /// The fields of each province that look like tags, in order.
    provinces: BTreeMap<u32, Vec<(Code, Tag)>>,
    /// The values of each country's fields that look like tags, among which is its overlord.
    ties: HashMap<Tag, HashSet<Tag>>,
    /// How many integers the countries' lists of each code have.
    listed: HashMap<Code, usize>,
    /// How often a country lists a province, under the second code, whose field of the first has its tag.
    hits: HashMap<(Code, Code), usize>,
    all_hits: usize,
    /// Relations with a type, by the code of the type's field, and how many of them a subject confirms.
    relations: BTreeMap<Code, (Vec<Dependency>, usize)>,
    all_relations: usize,
}

/// Why a scan stopped.
struct Stop(Error);

impl From<CutShort> for Stop {
    fn from(_: CutShort) -> Self {
        Self(refusal("it is cut short"))
    }
}

fn refusal(why: &str) -> Error {
    Error::invalid(format!("this ironman save cannot be read: {why}")).hint(
        "If the game is still writing it, try again in a moment. Otherwise use another save, or one that \
         another tool has converted to text.",
    )
}

impl Learner {
    pub fn scan(&mut self, bytes: &[u8], save: &mut Save) -> Result<()> {
        self.read_part(Items(bytes), save).map_err(|Stop(error)| error)
    }

    fn read_part(&mut self, mut items: Items, save: &mut Save) -> Result<(), Stop> {
        while !items.is_finished() {
            // A `}` too many is ignored.
            let Some((_, value)) = items.entry()? else { continue };
            self.read_header(value, save);
            if value == Value::Block {
                self.read_block(&mut items, save)?;
            }
        }
        Ok(())
    }

    fn read_header(&mut self, value: Value, save: &mut Save) {
        match (self.stage, value) {
            (Stage::Start, _) => {
                self.stage = Stage::BeforeVersion;
                if let Value::Integer(hours) = value {
                    save.date = Some(date_of_hours(hours));
                }
            }
            (Stage::BeforeVersion, Value::Text(text)) => match save.player {
                None => save.player = Tag::of(value).map(Tag::text),
                Some(_) => _ = save.player_name.get_or_insert_with(|| word(text)),
            },
            (Stage::BeforeFlags, Value::Flag(flag)) => self.stage = Stage::InFlags(1, flag),
            (Stage::InFlags(count, first), Value::Flag(_)) => {
                self.stage = Stage::InFlags(count + 1, first);
                // The last two are about multiplayer and observing; a third before them is about ironman.
                save.is_ironman = first && count + 1 >= 3;
            }
            (Stage::InFlags(..), _) => self.stage = Stage::BeforeProvinces,
            (Stage::AfterCountries, Value::Flag(flag)) => _ = save.achievements_ok.get_or_insert(flag),
            _ => {}
        }
        if let Value::Text(text) = value
            && self.stage > Stage::BeforeVersion
            && text.starts_with(b"age_of_")
            && text.iter().all(|&letter| letter.is_ascii_alphanumeric() || letter == b'_')
        {
            save.age.get_or_insert_with(|| word(text));
        }
    }

    fn read_block(&mut self, items: &mut Items, save: &mut Save) -> Result<(), Stop> {
        match (self.stage, items.clone().entry()?) {
            (Stage::BeforeVersion, _) => self.read_version(items, save),
            (stage, Some((Some(Value::Integer(..0)), Value::Block))) if stage <= Stage::BeforeProvinces => {
                self.stage = Stage::BeforeCountries;
                each_block(items, |key, items| self.read_province(key, items))
            }
            (Stage::BeforeFlags, _) if save.mods.is_empty() => {
                each_block(items, |key, it| read_mod(key, it, save))
            }
            (Stage::BeforeCountries, Some((Some(key), Value::Block))) if Tag::of(key).is_some() => {
                self.stage = Stage::AfterCountries;
                each_block(items, |key, items| self.read_country(key, items, save))
            }
            (Stage::AfterCountries, _) => each_block(items, |_, items| self.read_relation(items)),
            _ => Ok(items.skip_block()?),
        }
    }

    fn read_version(&mut self, items: &mut Items, save: &mut Save) -> Result<(), Stop> {
        let mut fields = Vec::new();
        items.fields(|code, value| fields.extend((fields.len() < 4).then_some((code, value))))?;
        use Value::Integer;
        if let [(first, Integer(a)), (second, Integer(b)), (_, Integer(c)), (_, Integer(d))] = fields[..] {
            (self.sides, save.version) = (Some([first, second]), Some(Version([a, b, c, d])));
        }
        self.stage = Stage::BeforeFlags;
        Ok(())
    }

    fn read_province(&mut self, key: Option<Value>, items: &mut Items) -> Result<(), Stop> {
        let mut tags = Vec::new();
        items.fields(|code, value| {
            tags.extend(Tag::of(value).filter(|_| tags.len() < MOST_TAG_FIELDS).map(|tag| (code, tag)));
        })?;
        if let Some(Value::Integer(key @ ..0)) = key
            && let Ok(id) = key.unsigned_abs().try_into()
        {
            self.provinces.insert(id, tags);
        }
        check_count(self.provinces.len(), "provinces").map_err(Stop)
    }

    fn read_country(&mut self, key: Option<Value>, items: &mut Items, save: &mut Save) -> Result<(), Stop> {
        let Some(tag) = key.and_then(Tag::of) else { return Ok(items.skip_block()?) };
        let (mut colour, mut ties) = (None, HashSet::new());
        while let Some((key, value)) = items.entry()? {
            let code = if let Some(Value::Code(code)) = key { Some(code) } else { None };
            if value != Value::Block {
                ties.extend(code.and(Tag::of(value)));
            } else if let Some(code) = code.filter(|_| is_list_of_integers(items.clone())) {
                self.read_list(tag, code, items)?;
            } else if colour.is_none() {
                colour = map_colour(items)?;
            } else {
                items.skip_block()?;
            }
        }
        self.ties.insert(tag, ties);
        save.countries.insert(tag.text(), Country { colour, name: None });
        check_count(save.countries.len(), "countries").map_err(Stop)
    }

    /// Compares a country's list of integers with the provinces that have those ids.
    fn read_list(&mut self, country: Tag, list: Code, items: &mut Items) -> Result<(), Stop> {
        let mut count = 0;
        while let Some((_, Value::Integer(id))) = items.entry()? {
            count += 1;
            let Some(fields) = id.try_into().ok().and_then(|id| self.provinces.get(&id)) else { continue };
            for (place, &(code, tag)) in fields.iter().enumerate() {
                if tag == country && !fields[..place].contains(&(code, tag)) {
                    *self.hits.entry((code, list)).or_default() += 1;
                    self.all_hits += 1;
                }
            }
            if self.all_hits > MOST_HITS {
                return Err(Stop(refusal("its countries list far more provinces than any real game has")));
            }
        }
        *self.listed.entry(list).or_default() += count;
        Ok(())
    }

    /// A dependency has its type after its two sides. Other relations have it before them, or have none.
    fn read_relation(&mut self, items: &mut Items) -> Result<(), Stop> {
        let mut last_two: [Option<(Code, &[u8])>; 2] = [None; 2];
        let mut found = None;
        items.fields(|code, value| {
            let Value::Text(text) = value else { return };
            if let [Some((first, overlord)), Some((second, subject))] = last_two
                && self.sides == Some([first, second])
            {
                found.get_or_insert((code, [overlord, subject, text]));
            }
            last_two = [last_two[1], Some((code, text))];
        })?;
        let Some((code, texts)) = found else { return Ok(()) };
        let [overlord, subject] = [texts[0], texts[1]].map(|text| Tag::of(Value::Text(text)));
        let ties = subject.and_then(|subject| self.ties.get(&subject));
        let (group, confirmed) = self.relations.entry(code).or_default();
        *confirmed +=
            usize::from(ties.zip(overlord).is_some_and(|(ties, overlord)| ties.contains(&overlord)));
        let [overlord, subject, kind] = texts.map(word);
        group.push(Dependency { overlord, subject, kind });
        self.all_relations += 1;
        check_count(self.all_relations, "relations").map_err(Stop)
    }

    pub fn finish(self, save: &mut Save) -> Result<()> {
        if save.date.is_none() || save.version.is_none() {
            return Err(refusal("it does not start with a date and a version"));
        }
        if self.provinces.is_empty() {
            return Err(refusal("it has no provinces"));
        }
        let (owner, controller) = self
            .tenure_codes()
            .ok_or_else(|| refusal("its provinces and its countries do not agree on who owns what"))?;
        for (&id, fields) in &self.provinces {
            let field = |wanted| fields.iter().find(|(code, _)| *code == wanted).map(|(_, tag)| tag.text());
            save.provinces.insert(id, Tenure { owner: field(owner), controller: field(controller) });
        }
        let groups = self.relations.into_values().filter(|(_, confirmed)| *confirmed > 0);
        save.dependencies = groups.max_by_key(|(_, confirmed)| *confirmed).unwrap_or_default().0;
        save.achievements_ok.get_or_insert(false);
        Ok(())
    }

    /// The codes of a province's owner and controller. Their place alone would not tell: a core may come
    /// before them, and a name such as Ulm looks like a tag. But each country lists what it owns.
    fn tenure_codes(&self) -> Option<(Code, Code)> {
        let mut uses = HashMap::<Code, usize>::new();
        self.provinces.values().flatten().for_each(|&(code, _)| *uses.entry(code).or_default() += 1);
        let nearly_all = |count: usize, all: Option<&usize>| all.is_some_and(|all| count * 100 >= all * 99);
        let agrees = |(&(field, list), &hits): (&(Code, Code), &usize)| {
            (nearly_all(hits, uses.get(&field)) && nearly_all(hits, self.listed.get(&list))).then_some(field)
        };
        let confirmed: HashSet<Code> = self.hits.iter().filter_map(agrees).collect();
        let mut pairs = BTreeMap::<(Code, Code), usize>::new();
        for fields in self.provinces.values() {
            let mut codes = fields.iter().map(|&(code, _)| code).skip_while(|code| !confirmed.contains(code));
            if let Some(pair) = codes.next().zip(codes.next()) {
                *pairs.entry(pair).or_default() += 1;
            }
        }
        let (pair, count) = pairs.into_iter().max_by_key(|&(_, count)| count)?;
        (nearly_all(count, uses.get(&pair.0)) && nearly_all(count, uses.get(&pair.1))).then_some(pair)
    }
}

/// Hands `read` each block directly inside the open one, with its key. It must read that to its end.
fn each_block<'a>(
    items: &mut Items<'a>,
    mut read: impl FnMut(Option<Value<'a>>, &mut Items<'a>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    while let Some((key, value)) = items.entry()? {
        if value == Value::Block {
            read(key, items)?;
        }
    }
    Ok(())
}

fn read_mod(key: Option<Value>, items: &mut Items, save: &mut Save) -> Result<(), Stop> {
    let mut fields = Vec::new();
    items.fields(|_, value| fields.extend((fields.len() < 3).then_some(value)))?;
    if let (None, &[Value::Text(file), Value::Text(name)]) = (key, &fields[..])
        && file.ends_with(b".mod")
    {
        save.mods.push(SavedMod { file: word(file), name: word(name) });
    }
    check_count(save.mods.len(), "mods").map_err(Stop)
}

fn is_list_of_integers(mut items: Items) -> bool {
    loop {
        match items.entry() {
            Ok(Some((None, Value::Integer(_)))) => {}
            end => return matches!(end, Ok(None)),
        }
    }
}

/// If the open block ends in two fields that are colours, the first of them.
fn map_colour(items: &mut Items) -> Result<Option<Rgb>, CutShort> {
    let mut last_two = [None; 2];
    while let Some((key, value)) = items.entry()? {
        let is_field = matches!(key, Some(Value::Code(_))) && value == Value::Block;
        last_two = [last_two[1], is_field.then(|| colour(items.clone())).flatten()];
        if value == Value::Block {
            items.skip_block()?;
        }
    }
    Ok(last_two[1].and(last_two[0]))
}

fn colour(mut items: Items) -> Option<Rgb> {
    let mut part = || match items.entry() {
        Ok(Some((None, Value::Integer(part)))) => u8::try_from(part).ok(),
        _ => None,
    };
    let colour = Rgb::new([part()?, part()?, part()?]);
    matches!(items.entry(), Ok(None)).then_some(colour)
}
