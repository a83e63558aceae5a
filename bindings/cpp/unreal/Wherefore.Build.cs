using System.IO;
using UnrealBuildTool;

// Makes the packaged folder, which this file lies in, a module that others can depend on.
public class Wherefore : ModuleRules
{
    public Wherefore(ReadOnlyTargetRules Target) : base(Target)
    {
        Type = ModuleType.External;
        PublicSystemIncludePaths.Add(Path.Combine(ModuleDirectory, "include"));

        bool windows = Target.Platform == UnrealTargetPlatform.Win64;
        string library = windows ? "wherefore_c.lib" : "libwherefore_c.a";
        PublicAdditionalLibraries.Add(Path.Combine(ModuleDirectory, "lib", library));
        if (windows)
        {
            // What Rust's standard library needs.
            PublicSystemLibraries.AddRange(new[] { "ntdll.lib", "userenv.lib", "ws2_32.lib", "dbghelp.lib" });
        }
    }
}
