// Stand-ins for the objects, actors, console and editor of Unreal that the plug-in touches.
#pragma once

#include "core.h"

#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY()
#define WHEREFORERUNTIME_API

class UClass;
class FFeedbackContext;
class FSubsystemCollectionBase {};
enum EObjectFlags { RF_Public };
enum ELevelTick : int { LEVELTICK_All };
namespace EEndPlayReason { enum Type { LevelTransition }; }
namespace EReimportResult { enum Type { Failed, Succeeded }; }

class UObject {
public:
    virtual ~UObject() = default;
    static UClass* StaticClass() { return nullptr; }
    bool Modify() { return true; }
    std::shared_ptr<bool> Life = std::make_shared<bool>();
};

template <class Object> Object* Cast(UObject* Given) { return dynamic_cast<Object*>(Given); }
template <class Object> Object* NewObject(UObject*, const UClass*, FName, EObjectFlags) { return new Object; }

template <class Object> class TWeakObjectPtr {
public:
    TWeakObjectPtr() = default;
    TWeakObjectPtr(Object* Given) : Target(Given), Life(Given ? Given->Life : nullptr) {}
    bool IsValid() const { return !Life.expired(); }
    void Reset() { *this = {}; }
    Object* Get() const { return IsValid() ? Target : nullptr; }
    Object* operator->() const { return Get(); }
    bool operator==(const TWeakObjectPtr& Other) const { return Target == Other.Target; }

private:
    Object* Target = nullptr;
    std::weak_ptr<bool> Life;
};

class UDataAsset : public UObject {};
class UWorld;

class UGameInstance : public UObject {
public:
    UWorld* CurrentWorld = nullptr;
    UObject* Subsystem = nullptr;
    UWorld* GetWorld() const { return CurrentWorld; }
    template <class Kind> static Kind* GetSubsystem(const UGameInstance* Game) { return Game ? Cast<Kind>(Game->Subsystem) : nullptr; }
};

struct AWorldSettings {
    float TimeDilation = 1;
    float GetEffectiveTimeDilation() const { return TimeDilation; }
};

class UWorld : public UObject {
public:
    AWorldSettings Settings;
    AWorldSettings* GetWorldSettings() { return &Settings; }
    UGameInstance* OwningGame = nullptr;
    bool bPaused = false;
    UGameInstance* GetGameInstance() const { return OwningGame; }
    bool IsPaused() const { return bPaused; }
};

struct FWorldDelegates {
    static inline TEvent<UWorld*, ELevelTick, float> OnWorldTickStart;
};

class UGameInstanceSubsystem : public UObject {
public:
    using Super = UGameInstanceSubsystem;
    UGameInstance* OwningGame = nullptr;
    UGameInstance* GetGameInstance() const { return OwningGame; }
    virtual void Initialize(FSubsystemCollectionBase&) {}
    virtual void Deinitialize() {}
};

class AActor : public UObject {
public:
    FVector Location;
    FVector GetActorLocation() const { return Location; }
};

class UActorComponent : public UObject {
public:
    using Super = UActorComponent;
    UWorld* OwningWorld = nullptr;
    AActor* OwningActor = nullptr;
    UWorld* GetWorld() const { return OwningWorld; }
    AActor* GetOwner() const { return OwningActor; }
    virtual void BeginPlay() {}
    virtual void EndPlay(const EEndPlayReason::Type) {}
};

struct FDrawnLine {
    FVector Start, End;
    FColor Color;
};
inline TArray<FDrawnLine> GDrawnLines;
inline void DrawDebugLine(const UWorld*, const FVector& Start, const FVector& End, const FColor& Color, bool, float, uint8, float) {
    GDrawnLines.Add({Start, End, Color});
}

struct FConsoleCommandWithWorldArgsAndOutputDeviceDelegate {
    std::function<void(const TArray<FString>&, UWorld*, FOutputDevice&)> Execute;
    template <class Function, class Payload> static auto CreateStatic(Function Handler, Payload Extra) {
        return FConsoleCommandWithWorldArgsAndOutputDeviceDelegate{
            [=](const TArray<FString>& Words, UWorld* Level, FOutputDevice& Output) { Handler(Words, Level, Output, Extra); }};
    }
};
inline std::map<std::wstring, FConsoleCommandWithWorldArgsAndOutputDeviceDelegate> GConsoleCommands;
inline std::map<std::wstring, bool> GConsoleVariables;

struct FAutoConsoleCommandWithWorldArgsAndOutputDevice {
    FAutoConsoleCommandWithWorldArgsAndOutputDevice(const TCHAR* Name, const TCHAR*, const FConsoleCommandWithWorldArgsAndOutputDeviceDelegate& Command) {
        GConsoleCommands[Name] = Command;
    }
};

template <class Value> struct TAutoConsoleVariable {
    TAutoConsoleVariable(const TCHAR* Name, const Value& Default, const TCHAR*) : Current(GConsoleVariables[Name] = Default) {}
    Value GetValueOnGameThread() const { return Current; }
    Value& Current;
};

class UFactory : public UObject {
public:
    UClass* SupportedClass = nullptr;
    bool bEditorImport = false;
    TArray<FString> Formats;
    virtual UObject* FactoryCreateFile(UClass*, UObject*, FName, EObjectFlags, const FString&, const TCHAR*, FFeedbackContext*, bool&) = 0;
};

class FReimportHandler {
public:
    virtual ~FReimportHandler() = default;
    virtual bool CanReimport(UObject*, TArray<FString>&) = 0;
    virtual void SetReimportPaths(UObject*, const TArray<FString>&) = 0;
    virtual EReimportResult::Type Reimport(UObject*) = 0;
};

using FText = FString;
#define NSLOCTEXT(space, key, text) TEXT(text)
namespace EAssetTypeCategories { enum Type { Misc }; }
template <class Object> Object* GetMutableDefault() {
    static Object Default;
    return &Default;
}

class IAssetTypeActions {
public:
    virtual ~IAssetTypeActions() = default;
    virtual FText GetName() const = 0;
    virtual FColor GetTypeColor() const = 0;
    virtual UClass* GetSupportedClass() const = 0;
    virtual uint32 GetCategories() = 0;
    virtual bool IsImportedAsset() const = 0;
    virtual void GetResolvedSourceFilePaths(const TArray<UObject*>&, TArray<FString>&) const = 0;
};
class FAssetTypeActions_Base : public IAssetTypeActions {};

struct FAssetToolsModule {
    TArray<TSharedRef<IAssetTypeActions>> Registered;
    FAssetToolsModule& Get() { return *this; }
    void RegisterAssetTypeActions(const TSharedRef<IAssetTypeActions>& Actions) { Registered.Add(Actions); }
    void UnregisterAssetTypeActions(const TSharedRef<IAssetTypeActions>& Actions) { Registered.Remove(Actions); }
};

struct FModuleManager {
    template <class Module> static Module* GetModulePtr(const char*) { return GetMutableDefault<Module>(); }
    template <class Module> static Module& LoadModuleChecked(const char* Name) { return *GetModulePtr<Module>(Name); }
};

class IModuleInterface {
public:
    virtual ~IModuleInterface() = default;
    virtual void StartupModule() {}
    virtual void ShutdownModule() {}
};
class FDefaultModuleImpl : public IModuleInterface {};
#define IMPLEMENT_MODULE(type, name) IModuleInterface& name##Module() { return *GetMutableDefault<type>(); }
