use proptest::prelude::*;

use crate::{
    Named,
    options::{Fields, Key, Options, Speed, Tour, TourPosition},
    puzzle::Size,
    search::{Goal, Search, Strategy},
    test_support::{options, seeded_config, setups},
    text::{Message, Wording},
};

fn place(tour: Tour) -> Option<TourPosition> {
    Some(TourPosition { tour: tour.into(), stop_index: 0, has_view_changed: false })
}

#[test]
fn released_links_lose_no_key_and_a_released_tour_opens_whole() {
    let entries: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/released/links.json")).unwrap();
    let links: Vec<&str> = entries.iter().map(|entry| entry["link"].as_str().unwrap()).collect();
    for link in &links {
        let again = options(link).to_link();
        let parts: Vec<&str> = again.split(['?', '&', '#']).collect();
        assert!(link.split(['?', '&']).all(|part| parts.contains(&part)), "{link} became {again}");
    }
    let text = include_str!("../../../tests/released/tour.txt");
    let tour: Tour = text.parse().unwrap();
    assert_eq!((tour.stops().len(), tour.to_text(Wording::default()).as_str()), (60, text));
    assert_eq!(options(links.last().unwrap()).tour, place(tour));
}

#[test]
fn a_link_reads_with_or_without_its_address_and_writes_back_without_defaults() {
    let query = "size=8&strategy=mrv&scan=rows&position=b4,d5&block=a1&step=166&speed=4&play&present";
    for link in
        [query.to_owned(), format!("?{query}&unknown=1"), format!("https://example.org/queens/?{query}#top")]
    {
        assert_eq!(
            options(&link).to_link(),
            "?strategy=mrv&position=b4,d5&block=a1&step=166&speed=4&play&present"
        );
    }
    assert_eq!(options("https://example.org/queens/"), Options::default());
    assert_eq!(Options::default().to_link(), "");
}

#[test]
fn every_key_survives_a_round_trip() {
    let link = "?size=6&strategy=mark&scan=columns&seed=3&position=b1&block=a2&step=4&to=9&speed=0.5&play&loop\
                &skip-rejections&pause-at-solutions&present&panels=code,tree&hide-attacks&pruned&compare=mrv&finish=end\
                &predict=5&notation=chess&code=rust&tour";
    let newer = "?position=a1,h8&edit&ask=hint&step=4&from=2&tree=unfolded&toggled=0.2,1&grouped&predict=5&answers=a1,back&feedback\
        &board=missed-2&check=2413%0A3142&stop=3&tour";
    for link in [link, newer] {
        assert_eq!(options(link).to_link(), link);
    }
}

#[test]
fn a_bad_value_is_reported_and_takes_its_default() {
    let (options, problems) =
        Fields::from_link("size=99&strategy=<b>&speed=-1&step=7&position=a1,h8&to=3").resolve();
    assert_eq!(options, Options { step: 7, ..Options::default() });
    assert_eq!(
        problems.iter().map(|problem| problem.key).collect::<Vec<_>>(),
        [Key::Strategy, Key::Speed, Key::Size, Key::Position, Key::To]
    );
}

#[test]
fn a_flag_wins_over_the_link() {
    let mut fields = Fields::from_link("size=6&speed=fast&to=5");
    fields.set_from_flag(Key::Position, "2413");
    fields.set_from_flag(Key::Speed, "max");
    fields.set_from_flag(Key::Step, "9");
    let (options, problems) = fields.resolve();
    assert_eq!(
        (options.setup.size().get(), options.speed, options.end_step, problems),
        (4, Speed::Max, None, vec![])
    );
}

#[test]
fn the_built_in_tour_stays_within_its_searches() {
    for stop in Tour::introduction().stops() {
        let mut search = Search::new(stop.options.setup.clone());
        let last = stop.options.end_step.unwrap_or(stop.options.step);
        search.seek(&Goal::Step(last));
        assert_eq!(search.step(), last, "{:?}", stop.caption);
    }
}

#[test]
fn a_tour_travels_in_a_link() {
    let tour: Tour =
        "\u{feff}# Week 3 & 4\r\n\r\n? <b>Look</b> 100% #1\r\nhttps://example.org/?size=4&step=8\tStuck"
            .parse()
            .unwrap();
    assert_eq!(
        [tour.short_title(), tour.stops()[0].caption.clone()],
        ["Week 3 & 4", "<b>Look</b> 100% #1"].map(Message::verbatim)
    );
    let sent = Options { tour: place(tour), ..Options::default() };
    assert_eq!(options(&sent.to_link()), sent);
}

#[test]
fn long_text_travels_in_the_fragment_and_an_anchor_changes_nothing() {
    let tour = "?size=4&step=8 Что дальше?\n".repeat(200).parse().unwrap();
    let blocks: String = Size::MAX.squares().map(|square| square.to_string()).collect();
    let long = [
        Options { tour: place(tour), presentation_mode: true, ..Options::default() },
        options(&format!("size=64&block={blocks}")),
    ];
    for (sent, query) in long.into_iter().zip(["?present", "?size=64"]) {
        assert_eq!(sent.to_link().split_once('#').unwrap().0, query);
        assert_eq!(options(&format!("https://example.org/{}", sent.to_link())), sent);
    }
    assert_eq!(options("?step=1#tour&loop&size=4"), options("?step=1"));
}

#[test]
fn a_faulty_tour_names_its_line() {
    for (text, expected) in [
        ("# T\n?size=4 Fine\n\n?size=99 Bad", "line 4: size:"),
        ("?size=4", "line 1: the link needs a caption"),
        ("Words first", "line 1: a stop starts with a link"),
        ("?tour Again", "line 1: a stop's link cannot hold “tour”"),
        ("?bare Alone", "line 1: a stop's link cannot hold “bare”"),
        (&format!("# {}\n? Go", "x".repeat(1_000_000)), "line 1: a title has at most"),
        ("# Only a title", "the tour has no stop"),
    ] {
        assert!(text.parse::<Tour>().unwrap_err().to_string().starts_with(expected), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded_config(512))]

    #[test]
    fn any_search_survives_a_link(setup in setups(64, Strategy::ALL), step: u64) {
        let sent = Options { setup, step, ..Options::default() };
        prop_assert_eq!(options(&sent.to_link()), sent);
    }

    #[test]
    fn whatever_a_link_holds_what_is_made_of_it_is_sound(link in r"((size|position|block|step|to|speed|tour|panels|predict|answers|feedback|stop|toggled|edit|ask|check|board|bare|present)=?(\PC{0,9}|[0-9a-cq%,.?+]{0,9})&){0,5}") {
        let (read, _) = Fields::from_link(&link).resolve();
        prop_assert_eq!(options(&read.to_link()), read);
    }
}

#[test]
fn a_stored_link_to_anneal_keeps_its_tries_and_a_new_one_names_them() {
    for stored in ["?size=3&strategy=anneal", "?size=3&compare=anneal"] {
        let opened = options(stored);
        let mut search = Search::new(opened.setup.clone().with_strategy(Strategy::Anneal));
        search.seek(&Goal::End);
        assert_eq!((search.step(), opened.to_link().as_str()), (20_003, stored));
    }
    let picked =
        Options { setup: options("size=64").setup.with_strategy(Strategy::Anneal), ..Options::default() };
    assert_eq!(picked.to_link(), "?size=64&strategy=anneal&tries=200000");
    let race = Options { rival_strategy: Some(Strategy::Anneal), ..Options::default() };
    assert_eq!(options(&race.to_link()), race);
}

#[test]
fn a_key_that_only_says_how_to_read_a_position_is_used_and_not_written() {
    assert_eq!(
        options("size=4&position=(1,2)&base=1&pair-order=row-column").to_link(),
        "?size=4&position=b4"
    );
    assert!(!Fields::from_link("?base=1").has_known_key());
}

#[test]
fn a_links_assumption_names_no_flag() {
    let fields = Fields::from_link("position=[1,3,-1,-1]");
    let english = |message| Wording::default().text(&message);
    assert_eq!(english(fields.position_assumption().unwrap()), "the list is read as counting from 0");
    assert!(english(fields.position_note().unwrap().with_advice()).ends_with("; --base 1 counts from 1"));
}
