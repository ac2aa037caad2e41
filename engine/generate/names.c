/* Pilots' names: from the install's lists, whose lines are "ethnic code,name,weight", or else from our own.
 */
#include "config.h"

#include "proposal.h"

#include "engine/base/files.h"

#define LONGEST_LINE 200
#define TRIES_FOR_A_LINE 400
#define TRIES_FOR_A_NEW_NAME 20

static const char *const given_names[] = {
    "Adaeze", "Aiko",  "Alistair", "Amara",  "Anders", "Anika",  "Arjun",  "Beatriz", "Bram",   "Camille",
    "Chen",   "Dalia", "Darius",   "Dmitri", "Eilidh", "Elias",  "Emeka",  "Esther",  "Farid",  "Freya",
    "Goran",  "Hana",  "Hugo",     "Idris",  "Ilse",   "Imani",  "Isamu",  "Jonas",   "Kamala", "Kenji",
    "Laszlo", "Leila", "Lucian",   "Maeve",  "Marek",  "Mateo",  "Mei",    "Nadia",   "Niamh",  "Nikos",
    "Odile",  "Omar",  "Paloma",   "Piet",   "Priya",  "Rafael", "Renata", "Rhys",    "Sanna",  "Sefa",
    "Signe",  "Tariq", "Teodora",  "Tomas",  "Ulrike", "Vera",   "Wen",    "Yara",    "Yusuf",  "Zofia",
};

static const char *const surnames[] = {
    "Abara",     "Achterberg", "Alvarado", "Baptiste", "Bergstrom", "Calloway",  "Castellan", "Chaudhry",
    "Dacosta",   "Delacroix",  "Dragomir", "Eklund",   "Farrow",    "Fujimori",  "Galloway",  "Haddad",
    "Halloran",  "Ibarra",     "Ishikawa", "Jansky",   "Kaplan",    "Kovacs",    "Kruger",    "Laurent",
    "Lindqvist", "Macrae",     "Mbeki",    "Moreau",   "Nakamura",  "Navarro",   "Novak",     "Okafor",
    "Orlov",     "Pereira",    "Quill",    "Rahimi",   "Reyes",     "Rourke",    "Salgado",   "Sato",
    "Singh",     "Sokolov",    "Tanaka",   "Thorne",   "Tran",      "Ueda",      "Valdez",    "Varga",
    "Voss",      "Whitlock",   "Xu",       "Yilmaz",   "Zhou",      "Zielinski",
};

typedef struct {
    GBytes *given[2], *surnames; /* each NULL if the install lacks it */
} NameLists;

static GBytes *read_list(MusterLibrary *library, const char *relative)
{
    g_autoptr(GFile) file = muster_library_file(library, relative);
    return files_read(file, FILES_MAX_TABLE_BYTES, NULL);
}

/* The fields of the line after a point chosen at random. Caller frees. */
static GStrv any_line(const char *text, gsize size, MusterDice *dice)
{
    gsize offset = (gsize)muster_dice_below(dice, (int)size);
    const char *start = memchr(text + offset, '\n', size - offset);
    g_autofree char *line =
        start ? g_strndup(start + 1, MIN(text + size - start - 1, LONGEST_LINE)) : g_strdup("");
    line[strcspn(line, "\r\n")] = '\0';
    return g_strsplit(line, ",", 3);
}

static bool is_plain_text(const char *text)
{
    for (const char *letter = text; *letter; letter++) {
        if (g_ascii_iscntrl(*letter))
            return false;
    }
    return *text && g_utf8_validate(text, -1, NULL);
}

/* A name of the people in *PEOPLE, or of any if that is 0, and then it is set. NULL if none is found. */
static char *pick_listed(GBytes *list, gint64 *people, MusterDice *dice)
{
    gsize size = 0;
    const char *text = list ? g_bytes_get_data(list, &size) : NULL;
    for (int i = 0; i < TRIES_FOR_A_LINE && size > 0; i++) {
        g_auto(GStrv) fields = any_line(text, size, dice);
        gint64 code = fields[0] && fields[1] ? g_ascii_strtoll(fields[0], NULL, 10) : 0;
        if (code > 0 && (!*people || code == *people) && is_plain_text(g_strstrip(fields[1]))) {
            *people = code;
            return g_strdup(fields[1]);
        }
    }
    return NULL;
}

/* A Clan warrior has no surname until one is won. */
static char *make_name(const NameLists *lists, bool clan, MusterDice *dice)
{
    gint64 people = 0;
    g_autofree char *given = pick_listed(lists->given[muster_dice_below(dice, 2)], &people, dice);
    g_autofree char *surname = clan ? NULL : pick_listed(lists->surnames, &people, dice);
    if (!given)
        given = g_strdup(given_names[muster_dice_below(dice, G_N_ELEMENTS(given_names))]);
    if (!surname && !clan)
        surname = g_strdup(surnames[muster_dice_below(dice, G_N_ELEMENTS(surnames))]);
    return g_strjoin(" ", given, surname, NULL);
}

void proposal_name_pilots(MusterProposal *proposal, MusterDice *dice)
{
    g_autoptr(GBytes) women = read_list(proposal->library, "data/names/femaleGivenNames.csv");
    g_autoptr(GBytes) men = read_list(proposal->library, "data/names/maleGivenNames.csv");
    g_autoptr(GBytes) families = read_list(proposal->library, "data/names/surnames.csv");
    NameLists lists = {{women, men}, families};
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < muster_proposal_count(proposal); i++)
        g_hash_table_add(used, (gpointer)proposal_member(proposal, i)->recruit.pilot);

    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        MusterRecruit *recruit = &proposal_member(proposal, i)->recruit;
        if (recruit->unit != MUSTER_NO_UNIT || *recruit->pilot)
            continue;
        for (int tries = 0; tries < TRIES_FOR_A_NEW_NAME; tries++) {
            g_autofree char *name = make_name(&lists, proposal->clan_crews, dice);
            recruit->pilot = proposal_keep_text(proposal, name);
            if (g_hash_table_add(used, (gpointer)recruit->pilot))
                break;
        }
    }
}
