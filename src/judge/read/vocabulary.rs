//! The words that say what a number or a board is, in the languages that students print.
//!
//! Not translated: this file's string literals are words to recognise, and are never shown.

use std::sync::LazyLock;

/// What a word in a program's output says about the number or the board beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Solution,
    Total,
    /// The word announces an answer, which may be a board or a number.
    Result,
    /// A word such as `unique` or `distinct`, which may mean that rotations and reflections are excluded.
    Unique,
    /// What follows is a teacher's expected answer, not the program's.
    Expected,
    /// A word such as `first`, as in `the first 3` or `First solution`.
    First,
    /// A word such as `more`: `no more solutions` does not mean that there are none.
    More,
    /// A negation that applies only to the words after it.
    LeadingNegation,
    /// A negation that can apply to the words before it as well as after it.
    Negation,
    Unsolvable,
    /// A board with this word is not yet an answer, even if it is called a solution.
    Intermediate,
    /// A measure of a search's work, such as steps or nodes.
    SearchEffort,
    /// A word from a random search, such as generation or temperature.
    RandomSearch,
    /// Any other quantity, such as time or memory.
    Measurement,
}

/// The words for each meaning. `*` stands for any ending. In a script without spaces, a word also matches inside a
/// longer run of letters. The first match wins.
const WORDS_BY_MEANING: [(Meaning, &str); 14] = [
    (
        Meaning::Unsolvable,
        "unsolvable impossible unsatisfiable infeasible imposible impossível unlösbar 无解 無解 解なし",
    ),
    (Meaning::Expected, "expect* should esperad* erwartet* attendu* ожида* 预期 期望"),
    (
        Meaning::RandomSearch,
        "random* generation* gen fitness fittest genetic mutat* population chromosome* anneal* temperature \
        climb* hill restart* seed epoch* aleat* generaci* geraç* génération* случайн* поколени* 随机 适应 世代",
    ),
    (
        Meaning::Intermediate,
        "initial* start* begin* current* best candidate* partial* try trying tried test testing checking \
        placing placed removing removed moving moved invalid reject* stuck fail* far before intermediate neighb* debug \
        inicial* iniziale actual atual mejor melhor probando anfang* aktuell* начальн* текущ* 初始 当前 尝试",
    ),
    (
        Meaning::SearchEffort,
        "step* iter iters iteration* itération* iterac* iteraz* iteras* attempt* trial* tries move moves conflict* clash* attack* collision* cost heuristic* h \
        score energy node* state* call* backtracks visited explored expanded checked tested examined evaluat* generated \
        depth level swap* comparison* paso* passo* intento* tentativ* schritt* шаг* итерац* 冲突 步 迭代 次",
    ),
    (
        Meaning::Measurement,
        "time* took elapsed runtime duration real user sys cpu s sec secs second* ms msec* millis* us µs micros* \
        ns nanos* min mins minute* memory mb kb bytes thread* process* core* worker* code exit* status error* line row* col \
        cols column* version case choice option run runs rate average mean max* limit* show* display* requested per in after st nd rd th queen queens \
        tiempo tempo temps zeit czas segundo* sekund* врем* сек* мс 时 時間 秒 第 行 列 시간",
    ),
    (
        Meaning::Unique,
        "unique* distinct* fundamental* symmetr* isomorph* únic* eindeutig* уникальн* 本质 独立",
    ),
    (
        Meaning::Solution,
        "solu* soln* sol sols ways arrangement* possibilit* lösung* loesung* losung* oplossing* løsning* lösning* \
        ratkais* megold* rozwią* rozwia* řešen* riešen* rješen* rešen* resen* çözüm* cozum* решен* розв* рішен* способ* \
        расстанов* вариант* λύσ* maneras formas nghiệm cách حل حلول* الحل* פתרו* समाधान हल คำตอบ 해 해는 해의 해가 해답* 경우* \
        解 方案 摆法 放法 方法 种 種 通り",
    ),
    (Meaning::Total, "total* totaal gesamt* insgesamt anzahl toplam всего итого количеств* 总 共 總 合計 총"),
    (
        Meaning::Result,
        "result* answer* ans output count got found encontrad* trouv* gefunden* trovat* найден* final solved goal success* ergebnis* respuesta* результат* ответ* \
        结果 答案 結果",
    ),
    (Meaning::First, "first primer* primeir* erste* premi* первы* 前"),
    (Meaning::More, "more other further another"),
    (Meaning::Negation, "not t cannot none nicht pas não nao nie нет не yok không 不存在 ありません なし 없"),
    (
        Meaning::LeadingNegation,
        "no kein* aucun* nessun* ningun* nenhum* sin sem geen brak ingen inga tidak 没有 沒有",
    ),
];

/// The Chinese, Japanese and Korean scripts come after this code point.
const CJK_START: char = '\u{2e80}';

struct KnownWord {
    stem: &'static str,
    /// Whether any ending may follow the stem.
    allows_any_ending: bool,
    meaning: Meaning,
}

static KNOWN_WORDS: LazyLock<Vec<KnownWord>> = LazyLock::new(|| {
    let to_known_word = |word: &'static str, meaning| KnownWord {
        stem: word.trim_end_matches('*'),
        allows_any_ending: word.ends_with('*'),
        meaning,
    };
    WORDS_BY_MEANING
        .iter()
        .flat_map(|&(meaning, words)| words.split_whitespace().map(move |word| to_known_word(word, meaning)))
        .collect()
});

/// The meanings of the known words in a run of letters. Only in a script without spaces can there be several.
pub(super) fn meanings(letters: &str) -> impl Iterator<Item = Meaning> {
    let word = letters.to_lowercase();
    // Korean (가 to 힣) has spaces, but its negation 없 is part of a longer word.
    let is_script_without_spaces =
        word.contains(|c| c > CJK_START && !('가'..='힣').contains(&c)) || word.contains('없');
    let matches = move |known_word: &&KnownWord| {
        if is_script_without_spaces {
            return !known_word.stem.is_ascii() && word.contains(known_word.stem);
        }
        // Comparing the first bytes rules out most words quickly.
        word.as_bytes().first() == known_word.stem.as_bytes().first()
            && if known_word.allows_any_ending {
                word.starts_with(known_word.stem)
            } else {
                word == known_word.stem
            }
    };
    KNOWN_WORDS
        .iter()
        .filter(matches)
        .map(|known_word| known_word.meaning)
        .take(if is_script_without_spaces { 4 } else { 1 })
}

/// Whether a word means “last”, the opposite of [`Meaning::First`].
pub(super) fn is_word_for_last(word: &str) -> bool {
    const STEMS: [&str; 6] = ["last", "últim", "ultim", "letzte", "derni", "последн"];
    let word = word.to_lowercase();
    STEMS.iter().any(|stem| word.starts_with(stem))
}
