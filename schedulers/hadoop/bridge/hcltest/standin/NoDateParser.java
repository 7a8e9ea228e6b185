package hcltest.standin;

import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/**
 * Stands in for the parser within a FastDateFormat, which loads the names of every time zone. The
 * ResourceManager only prints dates.
 */
public final class NoDateParser {
  public NoDateParser(String pattern, TimeZone zone, Locale locale, Date centuryStart) {}
}
