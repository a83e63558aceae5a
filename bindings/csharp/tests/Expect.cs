using System;
using System.Runtime.CompilerServices;
using Wherefore;

internal static class Expect
{
    public static void That(bool holds, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"{file}:{line}: this does not hold");
    }

    public static T Throws<T>(Action call) where T : Exception
    {
        try { call(); }
        catch (T thrown) { return thrown; }
        throw new Exception($"there was no {typeof(T).Name}");
    }

    public static void Refused(ErrorKind kind, string words, Action call)
    {
        var refusal = Throws<WhereforeException>(call);
        if (refusal.Kind != kind || !refusal.Message.Contains(words)) throw refusal;
    }
}
