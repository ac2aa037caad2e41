/* The special abilities of a unit, a turret or an arc, and how a card spells them. */
#pragma once

#include <muster/alpha-strike.h>

/* In the order in which a card lists them: the constant, its spelling, and what follows the spelling. */
// clang-format off
#define EVERY_SPECIAL(X) \
    X(ABA, "ABA", BARE) X(AC, "AC", RANGES) X(AECM, "AECM", BARE) X(AFC, "AFC", BARE) X(AM, "AM", BARE) \
    X(AMP, "AMP", BARE) X(AMS, "AMS", BARE) X(ARM, "ARM", BARE) X(ARS, "ARS", BARE) \
    X(ARTAC, "ARTAC-", AMOUNT) X(ARTAIS, "ARTAIS-", AMOUNT) X(ARTBA, "ARTBA-", AMOUNT) \
    X(ARTCM12, "ARTCM12-", AMOUNT) X(ARTCM5, "ARTCM5-", AMOUNT) X(ARTCM7, "ARTCM7-", AMOUNT) \
    X(ARTCM9, "ARTCM9-", AMOUNT) X(ARTLT, "ARTLT-", AMOUNT) X(ARTLTC, "ARTLTC-", AMOUNT) \
    X(ARTS, "ARTS-", AMOUNT) X(ARTSC, "ARTSC-", AMOUNT) X(ARTT, "ARTT-", AMOUNT) X(ARTTC, "ARTTC-", AMOUNT) \
    X(AT, "AT", AMOUNT) X(ATAC, "ATAC", AMOUNT) X(ATMO, "ATMO", BARE) X(BAR, "BAR", BARE) \
    X(BFC, "BFC", BARE) X(BH, "BH", BARE) X(BHJ, "BHJ", BARE) X(BHJ2, "BHJ2", BARE) X(BHJ3, "BHJ3", BARE) \
    X(BIM, "BIM", THRUST) X(BOMB, "BOMB", AMOUNT) X(BRA, "BRA", BARE) X(BRID, "BRID", BARE) \
    X(BT, "BT", BARE) X(BTAS, "BTAS", AMOUNT) X(C3BSM, "C3BSM", PLURAL) X(C3BSS, "C3BSS", PLURAL) \
    X(C3EM, "C3EM", PLURAL) X(C3I, "C3I", BARE) X(C3M, "C3M", PLURAL) X(C3S, "C3S", BARE) \
    X(CAR, "CAR", AMOUNT) X(CASE, "CASE", BARE) X(CASEII, "CASEII", BARE) X(CASEP, "CASEP", BARE) \
    X(CK, "CK", AMOUNT) X(CNARC, "CNARC", PLURAL) X(CR, "CR", BARE) X(CRW, "CRW", AMOUNT) \
    X(CT, "CT", AMOUNT) X(DCC, "DCC", AMOUNT) X(DJ, "DJ", BARE) X(DN, "DN", BARE) X(DRO, "DRO", BARE) \
    X(DT, "DT", AMOUNT) X(DUN, "DUN", BARE) X(ECM, "ECM", BARE) X(ECS, "ECS", BARE) X(EE, "EE", BARE) \
    X(ENE, "ENE", BARE) X(ENG, "ENG", BARE) X(ES, "ES", BARE) X(FC, "FC", BARE) X(FF, "FF", BARE) \
    X(FLK, "FLK", RANGES) X(FR, "FR", BARE) X(FUEL, "FUEL", AMOUNT) X(GLD, "GLD", BARE) X(HJ, "HJ", BARE) \
    X(HPG, "HPG", BARE) X(HT, "HT", RANGES) X(HTC, "HTC", BARE) X(ITSM, "I-TSM", BARE) \
    X(IATM, "IATM", RANGES) X(IF, "IF", RANGES) X(INARC, "INARC", PLURAL) X(IRA, "IRA", BARE) \
    X(IT, "IT", AMOUNT) X(JMPS, "JMPS", AMOUNT) X(JMPW, "JMPW", AMOUNT) X(KF, "KF", BARE) \
    X(LAM, "LAM", GLIDE) X(LECM, "LECM", BARE) X(LF, "LF", BARE) X(LG, "LG", BARE) X(LMAS, "LMAS", BARE) \
    X(LPRB, "LPRB", BARE) X(LRM, "LRM", RANGES) X(LTAG, "LTAG", BARE) X(MAS, "MAS", BARE) \
    X(MASH, "MASH", AMOUNT) X(MCS, "MCS", BARE) X(MDS, "MDS", AMOUNT) X(MEC, "MEC", BARE) \
    X(MEL, "MEL", BARE) X(MFB, "MFB", AMOUNT) X(MHQ, "MHQ", AMOUNT) X(MSW, "MSW", BARE) X(MT, "MT", AMOUNT) \
    X(MTAS, "MTAS", AMOUNT) X(MTN, "MTN", BARE) X(NC3, "NC3", BARE) X(NOVA, "NOVA", BARE) \
    X(OMNI, "OMNI", BARE) X(ORO, "ORO", BARE) X(OVL, "OVL", BARE) X(PAR, "PAR", BARE) X(PNT, "PNT", AMOUNT) \
    X(PRB, "PRB", BARE) X(PT, "PT", AMOUNT) X(QV, "QV", BARE) X(RAMS, "RAMS", BARE) X(RBT, "RBT", BARE) \
    X(RCA, "RCA", BARE) X(RCN, "RCN", BARE) X(REAR, "REAR", RANGES) X(REL, "REL", BARE) X(RFA, "RFA", BARE) \
    X(RHS, "RHS", BARE) X(RSD, "RSD", AMOUNT) X(SAW, "SAW", BARE) X(SCR, "SCR", AMOUNT) \
    X(SDCS, "SDCS", BARE) X(SEAL, "SEAL", BARE) X(SHLD, "SHLD", BARE) X(SLG, "SLG", BARE) \
    X(SNARC, "SNARC", PLURAL) X(SOA, "SOA", BARE) X(SPC, "SPC", BARE) X(SRCH, "SRCH", BARE) \
    X(SRM, "SRM", RANGES) X(ST, "ST", AMOUNT) X(STL, "STL", BARE) X(SUBS, "SUBS", AMOUNT) \
    X(SUBW, "SUBW", AMOUNT) X(TAG, "TAG", BARE) X(TELE, "TELE", BARE) X(TOR, "TOR", RANGES) \
    X(TRN, "TRN", BARE) X(TSEMPO, "TSEMP-O", AMOUNT) X(TSEMP, "TSEMP", AMOUNT) X(TSI, "TSI", BARE) \
    X(TSM, "TSM", BARE) X(TUR, "TUR", NESTED) X(UCS, "UCS", BARE) X(UMU, "UMU", BARE) X(VLG, "VLG", BARE) \
    X(VSTOL, "VSTOL", BARE) X(VTH, "VTH", AMOUNT) X(VTM, "VTM", AMOUNT) X(WAT, "WAT", BARE) \
    X(XMEC, "XMEC", BARE)

#define SPECIAL_CONSTANT(constant, spelling, form) SP_##constant,
typedef enum {
    SP_NONE,
    EVERY_SPECIAL(SPECIAL_CONSTANT)
    SP_COUNT,
} Special;
// clang-format on

#define MOST_RANGED_SPECIALS 10
#define AIRMEK_INCHES_PER_THRUST 6

/* A special that has a damage for each of several ranges. */
typedef struct {
    Special special;
    int first, last; /* the ranges that it shows */
    MusterStrikeDamage damage;
} RangedSpecial;

typedef struct {
    double amount[SP_COUNT]; /* 0 for one that it lacks */
    int doors[SP_COUNT];
    int ranged_count;
    RangedSpecial ranged[MOST_RANGED_SPECIALS];
} Specials;

static inline bool specials_have(const Specials *specials, Special special)
{
    return specials->amount[special] > 0;
}

static inline void specials_add(Specials *specials, Special special, double amount)
{
    specials->amount[special] += amount;
}

static inline void specials_grant_if(Specials *specials, Special special, bool condition)
{
    if (condition)
        specials->amount[special] = 1;
}

/* Whether it has any in a list that ends with SP_NONE. */
bool specials_have_any(const Specials *specials, const Special *list);
/* A turret's own damage is kept as its SP_TUR. */
void specials_add_ranged(Specials *specials, RangedSpecial ranged);
/* Zeros if it lacks SPECIAL. */
MusterStrikeDamage specials_damage(const Specials *specials, Special special);

/* Writes as many whole specials as fit in SIZE. TURRET, which may be NULL, is listed among them. */
void specials_spell(const Specials *specials, const Specials *turret, char *text, size_t size);
