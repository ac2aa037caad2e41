#include "specials.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef enum {
    FORM_BARE,   /* ECM */
    FORM_AMOUNT, /* MHQ1, CT0.5, MT12-D2 */
    FORM_PLURAL, /* C3M, C3M2 */
    FORM_RANGES, /* LRM1/1/1 */
    FORM_THRUST, /* BIM(3a) */
    FORM_GLIDE,  /* LAM(30"g/5a) */
    FORM_NESTED, /* TUR(1/1/1, IF1) */
} SpecialForm;

#define SPECIAL_SPELLING(constant, spelling, form) [SP_##constant] = {spelling, FORM_##form},
static const struct {
    const char *name;
    SpecialForm form;
} spellings[SP_COUNT] = {EVERY_SPECIAL(SPECIAL_SPELLING)};

bool specials_have_any(const Specials *specials, const Special *list)
{
    for (; *list != SP_NONE; list++) {
        if (specials_have(specials, *list))
            return true;
    }
    return false;
}

void specials_add_ranged(Specials *specials, RangedSpecial ranged)
{
    specials->amount[ranged.special] = 1;
    specials->ranged[specials->ranged_count++] = ranged;
}

static const RangedSpecial *find_ranged(const Specials *specials, Special special)
{
    for (int i = 0; i < specials->ranged_count; i++) {
        if (specials->ranged[i].special == special)
            return &specials->ranged[i];
    }
    return NULL;
}

MusterStrikeDamage specials_damage(const Specials *specials, Special special)
{
    const RangedSpecial *ranged = find_ranged(specials, special);

    return ranged != NULL ? ranged->damage : (MusterStrikeDamage){0};
}

/* LENGTH goes on counting past SIZE, so that an overflow can be seen and taken back. */
typedef struct {
    char *text;
    size_t length, size;
} Writer;

static void put(Writer *writer, const char *text)
{
    size_t length = strlen(text);

    if (writer->length + length < writer->size)
        memcpy(writer->text + writer->length, text, length);
    writer->length += length;
}

/* To the kilogram, and with a point in every locale. */
static void put_number(Writer *writer, double number)
{
    long long thousandths = llround(number * 1000);
    char digits[32];
    int end = snprintf(digits, sizeof digits, "%lld.%03lld", thousandths / 1000, thousandths % 1000);

    while (digits[end - 1] == '0')
        end--;
    digits[end - (digits[end - 1] == '.')] = '\0';
    put(writer, digits);
}

static void put_ranges(Writer *writer, const RangedSpecial *ranged)
{
    char text[MUSTER_STRIKE_DAMAGE_TEXT_SIZE];

    for (int range = ranged->first; range <= ranged->last; range++) {
        int damage = ranged->damage.at[range];

        put(writer, range > ranged->first ? "/" : "");
        put(writer, damage != 0 ? muster_strike_damage_text(damage, text) : "-");
    }
}

static void put_flight(Writer *writer, double thrust, bool glides)
{
    put(writer, "(");
    if (glides) {
        put_number(writer, thrust * AIRMEK_INCHES_PER_THRUST);
        put(writer, "\"g/");
    }
    put_number(writer, thrust);
    put(writer, "a)");
}

static void put_special(Writer *writer, const Specials *specials, Special special)
{
    SpecialForm form = spellings[special].form;
    double amount = specials->amount[special];

    put(writer, spellings[special].name);
    if (form == FORM_AMOUNT || (form == FORM_PLURAL && amount > 1))
        put_number(writer, amount);
    else if (form == FORM_RANGES)
        put_ranges(writer, find_ranged(specials, special));
    else if (form == FORM_THRUST || form == FORM_GLIDE)
        put_flight(writer, amount, form == FORM_GLIDE);
    if (specials->doors[special] > 0) {
        put(writer, "-D");
        put_number(writer, specials->doors[special]);
    }
}

static void put_turret(Writer *writer, const Specials *turret)
{
    put(writer, "TUR(");

    size_t start = writer->length;

    if (specials_have(turret, SP_TUR))
        put_ranges(writer, find_ranged(turret, SP_TUR));
    for (Special special = SP_NONE + 1; special < SP_COUNT; special++) {
        if (special != SP_TUR && specials_have(turret, special)) {
            put(writer, writer->length > start ? ", " : "");
            put_special(writer, turret, special);
        }
    }
    put(writer, ")");
}

static bool has_any(const Specials *specials)
{
    for (Special special = SP_NONE + 1; specials != NULL && special < SP_COUNT; special++) {
        if (specials_have(specials, special))
            return true;
    }
    return false;
}

void specials_spell(const Specials *specials, const Specials *turret, char *text, size_t size)
{
    Writer writer = {text, 0, size};

    for (Special special = SP_NONE + 1; special < SP_COUNT; special++) {
        size_t before = writer.length;

        if (special == SP_TUR ? !has_any(turret) : !specials_have(specials, special))
            continue;
        put(&writer, before > 0 ? ", " : "");
        if (special == SP_TUR)
            put_turret(&writer, turret);
        else
            put_special(&writer, specials, special);
        if (writer.length >= size)
            writer.length = before;
    }
    text[writer.length] = '\0';
}

const char *muster_strike_damage_text(int damage, char text[MUSTER_STRIKE_DAMAGE_TEXT_SIZE])
{
    if (damage == MUSTER_STRIKE_MINIMAL)
        memcpy(text, "0*", sizeof "0*");
    else
        (void)snprintf(text, MUSTER_STRIKE_DAMAGE_TEXT_SIZE, "%d", damage);
    return text;
}

size_t muster_strike_first_special(const char *specials, const char **rest)
{
    size_t length = 0;

    for (bool nested = false; specials[length] != '\0' && (nested || specials[length] != ','); length++)
        nested = specials[length] == '(' || (nested && specials[length] != ')');
    *rest = specials + length + strspn(specials + length, ", ");
    return length;
}
