@echo off
rem With no arguments, as after a double click, this starts Kletka and opens the browser.
if not exist "%~dp0app\node.exe" goto packed
if "%~1"=="" goto start
"%~dp0app\node.exe" --disable-warning=ExperimentalWarning "%~dp0app\dist\bundle\kletka.js" %*
exit /b %errorlevel%

:start
title Kletka
"%~dp0app\node.exe" --disable-warning=ExperimentalWarning "%~dp0app\dist\bundle\kletka.js" start
if not errorlevel 1 exit /b 0
pause
exit /b 1

:packed
chcp 65001 >nul
echo Unpack the archive first: right-click it and choose "Extract All".
echo Сначала распакуйте архив: щёлкните по нему правой кнопкой и выберите "Извлечь всё".
pause
exit /b 1
