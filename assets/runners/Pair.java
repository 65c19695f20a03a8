package javafx.util;

/** LeetCode supplies a class of this name, and the JDK does not. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
