# What Doxygen reads a header through.

# Drops the summaries meant for man pages.
/___MANBRIEF___/, /___ENDMANBRIEF___/ { next }

# nvml.h documents a few items between its groups, where they would be on no page. They get a group
# of their own.
FILENAME ~ /nvml\.h$/ {
    if (between && /@(defgroup|addtogroup|[{}])/) {
        # The line may be inside a comment, so only one that opens a comment can be preceded.
        if (/^ *\/\*\*/) print "/** @} */"; else print " * @} */ /**"
        between = 0
    }
    print
    if (/@[{]/) depth++
    if (/@[}]/ && depth > 0) depth--
    if (/@[}].*\*\// && depth == 0) {
        print "/** @addtogroup nvmlOther Other\n@{ */"
        between = 1
    }
    next
}

{ print }

# Doxygen would move struct fields into a group that is still open.
END { if (between) print "/** @} */" }
