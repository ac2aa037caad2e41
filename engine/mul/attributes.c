/* The name and attributes of an element, decoded on first use. */
#include "reading.h"

#include <string.h>

/* A file can hold ten million attributes, so each costs an offset and not two pointers. The offsets are
 * followed by the strings: the element's name, and then each attribute's name and value. */
struct MulDecodedTag {
    const MusterAttribute *list; /* made only for muster_element_attributes() */
    guint32 count;
    guint32 offsets[]; /* of the attributes' names, among the strings */
};

static char *strings_of(MulDecodedTag *tag)
{
    return (char *)&tag->offsets[tag->count];
}

/* ROOM is zeroed. Returns what follows the NUL. */
static char *decode_string(char *room, const char *text, gsize length)
{
    return mul_decode(room, text, length, MUL_DECODE_ATTRIBUTE) + 1;
}

static MulDecodedTag *decode_tag(const MusterElement *element)
{
    MulRawAttribute raw[MUSTER_MAX_ELEMENT_ATTRIBUTES + 1];
    const char *name = element->open.data + 1, *end = element->open.data + element->open.length;
    gsize size = offsetof(MulDecodedTag, offsets) + element->name_length + 1;
    guint32 count = 0;

    for (const char *at = name + element->name_length; (at = mul_read_attribute(at, end, &raw[count]));
         count++)
        size += sizeof(guint32) + raw[count].name_length + 1 + raw[count].value_length + 1;

    MulDecodedTag *tag = mul_allocate(element->reading, size);
    tag->count = count;
    char *room = decode_string(strings_of(tag), name, element->name_length);
    for (guint32 i = 0; i < count; i++) {
        tag->offsets[i] = room - strings_of(tag);
        room = decode_string(room, raw[i].name, raw[i].name_length);
        room = decode_string(room, raw[i].value, raw[i].value_length);
    }
    return tag;
}

static MulDecodedTag *tag_of(MusterElement *element)
{
    if (!element->decoded)
        element->decoded = decode_tag(element);
    return element->decoded;
}

const char *muster_element_name(MusterElement *element)
{
    return element ? strings_of(tag_of(element)) : NULL;
}

const char *muster_element_get(MusterElement *element, const char *attribute)
{
    if (!element)
        return NULL;
    MulDecodedTag *tag = tag_of(element);
    const char *strings = strings_of(tag);

    for (guint32 i = 0; i < tag->count; i++) {
        const char *name = strings + tag->offsets[i];
        if (name[0] == attribute[0] && strcmp(name, attribute) == 0)
            return name + strlen(name) + 1;
    }
    return NULL;
}

MusterAttribute muster_element_attribute_at(MusterElement *element, int position)
{
    if (!element || (guint32)position >= tag_of(element)->count)
        return (MusterAttribute){NULL, NULL};
    const char *name = strings_of(element->decoded) + element->decoded->offsets[position];
    return (MusterAttribute){name, name + strlen(name) + 1};
}

const MusterAttribute *muster_element_attributes(MusterElement *element)
{
    if (!element)
        return NULL;
    MulDecodedTag *tag = tag_of(element);

    if (!tag->list) {
        MusterAttribute *list = mul_allocate(element->reading, (tag->count + 1) * sizeof *list);
        for (guint32 i = 0; i < tag->count; i++)
            list[i] = muster_element_attribute_at(element, (int)i);
        tag->list = list;
    }
    return tag->list;
}
