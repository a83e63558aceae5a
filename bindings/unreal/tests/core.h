// Stand-ins for the parts of Unreal's Core that the plug-in touches, with the names and shapes of Epic's API reference.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cwchar>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

using uint8 = std::uint8_t;
using int32 = std::int32_t;
using uint32 = std::uint32_t;
using int64 = long long;
using uint64 = unsigned long long;
using TCHAR = wchar_t;

#define TEXT(text) L##text
#define check(...) #__VA_ARGS__ 0
#define verify(...) #__VA_ARGS__ 0
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define UE_BUILD_SHIPPING 0
#define ENABLE_DRAW_DEBUG 1
#define WITH_EDITORONLY_DATA 1

// As in Unreal, each points into a temporary. The test sets a UTF-8 locale.
inline std::string Narrowed(const TCHAR* Text) {
    std::string Made(std::wcstombs(nullptr, Text, 0), 0);
    std::wcstombs(Made.data(), Text, Made.size());
    return Made;
}
inline std::wstring Widened(const char* Text) {
    std::wstring Made(std::mbstowcs(nullptr, Text, 0), 0);
    std::mbstowcs(Made.data(), Text, Made.size());
    return Made;
}
#define TCHAR_TO_UTF8(text) Narrowed(text).c_str()
#define UTF8_TO_TCHAR(text) Widened(text).c_str()

template <class Item> class TArray {
public:
    TArray(std::initializer_list<Item> Given = {}) : Items(Given) {}
    TArray(const Item* First, int32 Count) : Items(First, First + Count) {}
    void Add(const Item& One) { Items.push_back(One); }
    void Remove(const Item& One) { std::erase(Items, One); }
    int32 Num() const { return static_cast<int32>(Items.size()); }
    const Item* GetData() const { return Items.data(); }
    const Item& operator[](int32 Index) const { return Items.at(Index); }
    auto begin() const { return Items.begin(); }
    auto end() const { return Items.end(); }

private:
    std::vector<Item> Items;
};

class FString {
public:
    FString(const TCHAR* Given = L"") : Text(Given) {}
    const TCHAR* operator*() const { return Text.c_str(); }
    bool IsEmpty() const { return Text.empty(); }
    void Empty() { Text.clear(); }
    bool Contains(const TCHAR* Part) const { return Text.find(Part) != Text.npos; }
    bool operator==(const FString& Other) const { return wcscasecmp(**this, *Other) == 0; }
    FString operator+(const FString& Other) const { return (Text + Other.Text).c_str(); }
    FString operator/(const FString& Other) const { return *this + L"/" + Other; }
    static FString Join(const TArray<FString>& Parts, const TCHAR* Between) {
        FString All;
        for (const FString& Part : Parts) All = All.IsEmpty() ? Part : All + Between + Part;
        return All;
    }

private:
    std::wstring Text;
};

struct FName {
    explicit FName(const TCHAR* Given = L"") : Text(Given) {}
    bool operator==(const FName&) const = default;
    FString Text;
};

template <class First, class Second> struct TPair {
    First Key;
    Second Value;
};

template <class Key, class Value> struct TMap : TArray<TPair<Key, Value>> {
    using TArray<TPair<Key, Value>>::TArray;
    void Add(const Key& Name, const Value& Given) { TArray<TPair<Key, Value>>::Add({Name, Given}); }
};

template <class Value> struct TOptional : std::optional<Value> {
    using std::optional<Value>::optional;
    bool IsSet() const { return this->has_value(); }
    const Value& GetValue() const { return this->value(); }
};

template <class Value> using TSharedPtr = std::shared_ptr<Value>;
template <class Value> using TSharedRef = std::shared_ptr<Value>;
template <class Value> TSharedPtr<Value> MakeShared() { return std::make_shared<Value>(); }

struct FMath {
    template <class Number> static Number Max(Number One, Number Other) { return std::max(One, Other); }
};

struct FVector {
    double X = 0;
    FVector operator+(const FVector& Other) const { return {X + Other.X}; }
    FVector operator/(double Divisor) const { return {X / Divisor}; }
};

struct FColor {
    uint8 R, G, B;
    static FColor MakeRedToGreenColorFromScalar(float Scalar) { return {uint8(255 - 255 * Scalar), uint8(255 * Scalar), 0}; }
};

struct FOutputDevice {
    TArray<FString> Lines;
    void Log(const FString& Line) { Lines.Add(Line); }
};
inline FOutputDevice GLog;
#define DECLARE_LOG_CATEGORY_EXTERN(name, ...) extern int name
#define DEFINE_LOG_CATEGORY(name) int name
#define UE_LOG(category, verbosity, format, text) GLog.Log(FString(L## #verbosity ": ") + text)

using FDelegateHandle = int;

template <class... Arguments> struct TEvent {
    std::map<int, std::function<void(Arguments...)>> Handlers;
    FDelegateHandle Add(std::function<void(Arguments...)> Handler) {
        static int Last = 0;
        return Handlers.emplace(++Last, Handler).first->first;
    }
    template <class Owner> FDelegateHandle AddUObject(Owner* Object, void (Owner::*Method)(Arguments...)) {
        return Add([=](Arguments... Given) { (Object->*Method)(Given...); });
    }
    void Remove(FDelegateHandle Handle) { Handlers.erase(Handle); }
    void Broadcast(Arguments... Given) const {
        for (const auto& Handler : Handlers) Handler.second(Given...);
    }
};
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(name, A, a) using name = TEvent<A>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(name, A, a, B, b) using name = TEvent<A, B>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(name, A, a, B, b, C, c) using name = TEvent<A, B, C>

struct FPaths {
    using Path = std::filesystem::path;
    static Path Of(const FString& Text) { return TCHAR_TO_UTF8(*Text); }
    static FString From(const Path& Given) { return UTF8_TO_TCHAR(Given.lexically_normal().c_str()); }
    static FString ProjectDir() { return L"./"; }
    static FString GetPath(const FString& File) { return From(Of(File).parent_path()); }
    static FString GetCleanFilename(const FString& File) { return From(Of(File).filename()); }
    static FString ConvertRelativePathToFull(const FString& File) { return From(std::filesystem::absolute(Of(File))); }
    static FString ConvertRelativePathToFull(const FString& Base, const FString& File) { return From(Of(Base) / Of(File)); }
    static bool MakePathRelativeTo(FString& File, const TCHAR* To) {
        File = From(Of(File).lexically_relative(Of(To).parent_path()));
        return true;
    }
};

struct FFileHelper {
    static bool LoadFileToString(FString& Result, const TCHAR* Filename) {
        std::ifstream File(TCHAR_TO_UTF8(Filename));
        std::ostringstream Text;
        Text << File.rdbuf();
        Result = UTF8_TO_TCHAR(Text.str().c_str());
        return File.is_open();
    }
};
